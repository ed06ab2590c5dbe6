// p5 draws a shape. A shader asks how far away it is.

const params = {
  radius: 110, // 20..130
  paper: '#f3e9d2',
  sun: '#e4572e',
  ink: '#17324d',
};

function setup() {
  createCanvas(400, 400);
}

function draw() {
  const time = millis() / 1000;
  background(params.paper);
  // A circle is all that lies near a point.
  noStroke();
  fill(params.sun);
  circle(240, 170 + 30 * sin(time), 2 * params.radius);
  // A box is all that lies near a point in both x and y.
  fill(params.ink);
  square(50, 200, 150);
  // A ring is all that lies near a circle.
  noFill();
  stroke(params.ink);
  strokeWeight(12);
  circle(70, 70, 60);
}

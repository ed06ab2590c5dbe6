// Global names that a generated script must not declare. A test compares the first list with p5 itself.

/** What p5 defines in global mode. Declaring one as a function stops p5; as a constant, hides p5's. */
const P5 = `
ADD ALT ARROW AUDIO AUTO AXES BACKSPACE BASELINE BEVEL BEZIER BLEND BLUR BOLD BOLDITALIC BOTTOM BURN CENTER
CHAR CHORD CLAMP CLOSE CONTAIN CONTROL CORNER CORNERS COVER CROSS CURVE DARKEST DEGREES DEG_TO_RAD DELETE
DIFFERENCE DILATE DODGE DOWN_ARROW EMPTY_PATH ENTER ERODE ESCAPE EXCLUDE EXCLUSION FALLBACK FILL FLAT FLOAT
FULL GRAY GRID HALF_FLOAT HALF_PI HAND HARD_LIGHT HSB HSL HWB IMAGE IMMEDIATE INCLUDE INVERT ITALIC JOIN
KEEP_CONNECTIONS LAB LABEL LANDSCAPE LCH LEFT LEFT_ARROW LIGHTEST LINEAR LINEAR_MIPMAP LINES LINE_LOOP
LINE_STRIP MIRROR MITER MOVE MULTIPLY NEAREST NORMAL OKLAB OKLCH OPAQUE OPEN OPTION OVERLAY P2D P2DP3 PATH PI
PIE POINTS PORTRAIT POSTERIZE PROJECT QUADRATIC QUADS QUAD_STRIP QUARTER_PI RADIANS RADIUS RAD_TO_DEG REMOVE
REPEAT REPLACE RETURN RGB RGBA RGBP3 RIGHT RIGHT_ARROW ROUND SCREEN SEGMENTED SHIFT SIMPLE SMOOTH SOFT_LIGHT
SQUARE STROKE SUBTRACT TAB TAU TESS TEXT TEXTURE THRESHOLD TOP TRIANGLES TRIANGLE_FAN TRIANGLE_STRIP TWO_PI
UNSIGNED_BYTE UNSIGNED_INT UP_ARROW VERSION VIDEO VIEWBOX WAIT WEBGL WEBGL2 WEBGPU WORD abs accelerationX
accelerationY accelerationZ acos acosh alpha ambientLight ambientMaterial ambientTexture angleMode applyMatrix
arc asin asinh atan atan2 atanh background baseColorShader baseComputeShader baseFilterShader
baseMaterialShader baseNormalShader baseStrokeShader beginClip beginContour beginShape bezier bezierOrder
bezierPoint bezierTangent bezierVertex blend blendMode blue bool boolean box break brightness buildColorShader
buildComputeShader buildFilterShader buildGeometry buildMaterialShader buildNormalShader buildShape
buildStrokeShader bumpTexture bvec2 bvec3 bvec4 byte camera canvas ceil char circle clamp clear clearDepth
clearStorage clip code color colorMode compute cone constrain copy cos cosh createA createAudio createButton
createCamera createCanvas createCapture createCheckbox createColorPicker createDiv createElement
createFileInput createFilterShader createFramebuffer createGraphics createImage createImg createInput
createMatrix createModel createP createRadio createSVG createSelect createShader createShape createSlider
createSpan createStorage createStorageList createVector createVideo createWriter cross cursor curveDetail
cylinder dFdx dFdy day debugMode degrees deltaTime describe describeElement deviceOrientation directionalLight
discard displayDensity displayHeight displayWidth dist distance dot downloadFile drawingContext ellipse
ellipseMode ellipsoid emissiveMaterial encodeAndDownloadGif endClip endContour endShape equal erase
exitPointerLock exp exp2 faceforward fill filter float floor fma focused fontAscent fontBounds fontDescent
fontWidth fract frameCount frameRate freeGeometry frustum fullscreen fwidth get getFilterGraphicsLayer
getFrameRate getItem getSVG getTargetFrameRate getTexture getURL getURLParams getURLPath green gridOutput
height hex hitCriticalError hour httpDo httpGet httpPost hue image imageLight imageMode imageShader instanceID
instances int inverse inversesqrt isLooping ivec2 ivec3 ivec4 key keyCode keyIsDown keyIsPressed length lerp
lerpColor lightFalloff lightness lights line linePerspective loadBlob loadBytes loadColorShader
loadFilterShader loadFont loadImage loadJSON loadMaterialShader loadModel loadNormalShader loadPixels loadSVG
loadShader loadStrings loadStrokeShader loadTable loadXML loadingAnimation log log2 loop mag map mat2 mat2x2
mat3 mat3x3 mat4 mat4x4 max metalness millis min minute mix mod model month mouseButton mouseIsPressed mouseX
mouseY movedX movedY nf nfc nfp nfs noCanvas noCursor noDebugMode noErase noFill noLights noLoop noSmooth
noStroke noTint noise noiseDetail noiseSeed norm normal normalMaterial normalTexture normalize notEqual
orbitControl ortho p5 pAccelerationX pAccelerationY pAccelerationZ pRotateDirectionX pRotateDirectionY
pRotateDirectionZ pRotationX pRotationY pRotationZ paletteLerp panorama parseFontData pendingExport
perspective pixelDensity pixels plane pmouseX pmouseY point pointLight pop pow print push pwinMouseX
pwinMouseY quad radians random randomGaussian randomSeed rect rectMode red redraw reflect refract remove
removeElements removeItem rendererType requestPointerLock resetMatrix resetShader resizeCanvas rotate
rotateAxisAngle rotateX rotateY rotateZ rotationX rotationY rotationZ round roundEven sampler2D saturation
save saveCanvas saveFrames saveGif saveJSON saveSVG saveStrings saveTable scale screenToWorld second select
selectAll set setAttributes setCamera setFrameRate setMoveThreshold setShakeThreshold shader shape sharedBVec2
sharedBVec3 sharedBVec4 sharedBVector2 sharedBVector3 sharedBVector4 sharedBool sharedFloat sharedIVec2
sharedIVec3 sharedIVec4 sharedIVector2 sharedIVector3 sharedIVector4 sharedInt sharedMat2 sharedMat2x2
sharedMat3 sharedMat3x3 sharedMat4 sharedMat4x4 sharedSampler2D sharedTexture sharedVec2 sharedVec3 sharedVec4
sharedVector2 sharedVector3 sharedVector4 shearX shearY shininess shininessTexture shuffle sign sin sinh
smooth smoothstep specularColor specularMaterial specularTexture sphere spline splinePoint splineProperties
splineProperty splineTangent splineVertex splitTokens spotLight sq sqrt square step storeItem str
strandsEarlyReturn strandsFor strandsIf strandsTernary stroke strokeCap strokeJoin strokeMode strokeShader
strokeWeight tan tanh text textAlign textAscent textBounds textDescent textDirection textFont textLeading
textMode textOutput textProperties textProperty textSize textStyle textWeight textWidth textWrap texture
textureMode textureWrap tint torus touches transform2D transform3D transformNormal transformPoint translate
transpose triangle trunc turnAxis unchar unhex uniformBVec2 uniformBVec3 uniformBVec4 uniformBVector2
uniformBVector3 uniformBVector4 uniformBool uniformFloat uniformIVec2 uniformIVec3 uniformIVec4
uniformIVector2 uniformIVector3 uniformIVector4 uniformInt uniformMat2 uniformMat2x2 uniformMat3 uniformMat3x3
uniformMat4 uniformMat4x4 uniformSampler2D uniformStorage uniformTexture uniformVec2 uniformVec3 uniformVec4
uniformVector2 uniformVector3 uniformVector4 updatePixels varyingBVec2 varyingBVec3 varyingBVec4
varyingBVector2 varyingBVector3 varyingBVector4 varyingBool varyingFloat varyingIVec2 varyingIVec3
varyingIVec4 varyingIVector2 varyingIVector3 varyingIVector4 varyingInt varyingMat2 varyingMat2x2 varyingMat3
varyingMat3x3 varyingMat4 varyingMat4x4 varyingSampler2D varyingTexture varyingVec2 varyingVec3 varyingVec4
varyingVector2 varyingVector3 varyingVector4 vec2 vec3 vec4 vertex vertexProperty webglVersion width winMouseX
winMouseY windowHeight windowWidth worldToScreen writeFile year
`;

/** What p5 calls if a sketch defines it. */
const CALLBACKS = `
preload setup draw windowResized keyPressed keyReleased keyTyped mouseMoved mouseDragged mousePressed
mouseReleased mouseClicked doubleClicked mouseWheel touchStarted touchMoved touchEnded deviceMoved
deviceTurned deviceShaken
`;

/** What a window will not give up, or p5 needs of it. */
const WINDOW = `
window self top parent document location navigator screen performance console fetch name origin status event
Image
`;

export const TAKEN_NAMES = (P5 + CALLBACKS + WINDOW).trim().split(/\s+/);

// c++ -O2 rings.cpp -o rings && diptych verify rings.frag --set rings=5 --reference-cmd ./rings
#include <array>
#include <cmath>
#include <cstdio>
#include <iostream>
#include <map>
#include <sstream>
#include <string>
#include <vector>

using Inputs = std::map<std::string, std::vector<double>>;

std::array<double, 3> pixel(double x, double y, const Inputs& u) {
  double across = x / u.at("width")[0], up = y / u.at("height")[0];
  double band = std::fmod(std::hypot(across, up) * u.at("rings")[0], 1.0) >= 0.5;
  return {across, up, band};
}

int main() {
  std::ios::sync_with_stdio(false);
  Inputs u;
  for (std::string word, name, line; std::cin >> word;) {
    if (word == "set") {
      std::cin >> name;
      std::getline(std::cin, line);
      std::istringstream numbers(line);
      u[name].clear();
      for (double number; numbers >> number;) u[name].push_back(number);
    } else if (word == "points") {
      int count;
      std::cin >> count;
      for (double x, y; count-- > 0 && std::cin >> x >> y;) {
        std::array<double, 3> colour = pixel(x, y, u);
        std::printf("%.9g %.9g %.9g\n", colour[0], colour[1], colour[2]);
      }
      std::fflush(stdout);
    }
  }
}

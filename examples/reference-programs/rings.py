# diptych verify rings.frag --set rings=5 --reference-cmd "python3 rings.py"
import math
import sys


def pixel(x, y, u):
    across, up = x / u["width"][0], y / u["height"][0]
    band = float(math.hypot(across, up) * u["rings"][0] % 1 >= 0.5)
    return across, up, band


u = {}
for line in sys.stdin:
    word, *rest = line.split()
    if word == "set":
        u[rest[0]] = [float(number) for number in rest[1:]]
    elif word == "points":
        points = [map(float, next(sys.stdin).split()) for _ in range(int(rest[0]))]
        answers = ["%r %r %r" % pixel(x, y, u) for x, y in points]
        print("\n".join(answers), flush=True)

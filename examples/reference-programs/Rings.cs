// As the Program.cs of a console project: diptych verify rings.frag --set rings=5 --reference-cmd "dotnet run"
using System;
using System.Collections.Generic;
using System.Globalization;
using System.IO;
using System.Linq;

// Numbers take a decimal point, whatever the machine's language.
CultureInfo.CurrentCulture = CultureInfo.InvariantCulture;
var u = new Dictionary<string, double[]>();
var output = new StreamWriter(Console.OpenStandardOutput());

double[] Pixel(double x, double y)
{
    double across = x / u["width"][0], up = y / u["height"][0];
    double band = Math.Sqrt(across * across + up * up) * u["rings"][0] % 1 >= 0.5 ? 1 : 0;
    return new[] { across, up, band };
}

while (Console.ReadLine()?.Split(' ') is string[] words)
{
    if (words[0] == "set") u[words[1]] = words.Skip(2).Select(double.Parse).ToArray();
    if (words[0] != "points") continue;
    for (int count = int.Parse(words[1]); count > 0; count--)
    {
        var point = Console.ReadLine()!.Split(' ').Select(double.Parse).ToArray();
        output.WriteLine(string.Join(" ", Pixel(point[0], point[1])));
    }
    output.Flush();
}

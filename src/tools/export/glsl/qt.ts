import type { ExportJob, Output } from '../shared/job.ts';
import { headingOf, lines, tidy } from '../shared/text.ts';
import { type Host, standalone } from './standalone.ts';

const QT: Host = {
  name: 'Qt',
  pixel: 'qtPixel',
  resolution: 'qt.u_resolution',
  time: 'qt.u_time',
  mouse: 'qt.u_mouse',
  // Free in GLSL ES 3.00, and taken in the GLSL that qsb reads.
  reserved: [
    'buffer',
    'shared',
    'precise',
    'sampler',
    'fma',
    'qt',
    'qt_TexCoord0',
    'qt_Matrix',
    'qt_Opacity',
  ],
};

/** The default GLSL versions of qsb and of CMake's qt_add_shaders are too old for whole-number hashes. */
const GLSL_VERSIONS = '300es,330';
const QSB = `qsb --glsl "${GLSL_VERSIONS}" --hlsl 50 --msl 12`;

/** Both stages must declare it alike. */
const UNIFORMS = `layout(std140, binding = 0) uniform buf {
  mat4 qt_Matrix;
  float qt_Opacity;
  float u_time;
  vec2 u_resolution;
  vec2 u_mouse;
} qt;`;

const VERTEX = `#version 440
// Passes the corners on. Qt's own vertex shader has no GLSL ES 3.00 version, so OpenGL ES would paint nothing.

layout(location = 0) in vec4 qt_Vertex;
layout(location = 1) in vec2 qt_MultiTexCoord0;
layout(location = 0) out vec2 qt_TexCoord0;
${UNIFORMS}

void main() {
  qt_TexCoord0 = qt_MultiTexCoord0;
  gl_Position = qt.qt_Matrix * qt_Vertex;
}
`;

/** A Qt 6 ShaderEffect, and the source of its shaders. */
export async function qt(job: ExportJob): Promise<Output> {
  const { id, info } = job.pair;
  const { width, height } = job.state;
  const { body, run, colour, notes } = await standalone(job, QT);
  const words = id.match(/[a-z\d]+/gi) ?? [];
  const name = words.join('-') || 'sketch';
  // A QML type's name starts with a capital letter. The ending keeps it apart from Qt's own types.
  const capitalised = words.map((word) => word[0].toUpperCase() + word.slice(1)).join('');
  const type = `${capitalised.replace(/^\d+/, '')}Sketch`;

  const frag = lines(
    '#version 440',
    headingOf(info, notes),
    '',
    'layout(location = 0) in vec2 qt_TexCoord0;',
    'layout(location = 0) out vec4 qtColour;',
    UNIFORMS,
    '',
    body,
    '',
    'void main() {',
    '  // Qt counts y downwards, and wants colours multiplied by their alpha.',
    '  vec2 qtPixel = floor(vec2(qt_TexCoord0.x, 1.0 - qt_TexCoord0.y) * qt.u_resolution) + 0.5;',
    run,
    `  qtColour = vec4(${colour}.rgb * ${colour}.a, ${colour}.a) * qt.qt_Opacity;`,
    '}',
  );

  const qml = lines(
    headingOf(info, notes),
    '//',
    '// Build the shaders first:',
    `//   ${QSB} -o ${name}.frag.qsb ${name}.frag`,
    `//   ${QSB} -b -o ${name}.vert.qsb ${name}.vert`,
    `// or, with CMake, give qt_add_shaders the options BATCHABLE and GLSL "${GLSL_VERSIONS}".`,
    'import QtQuick',
    '',
    'ShaderEffect {',
    `    width: ${width}`,
    `    height: ${height}`,
    `    vertexShader: "${name}.vert.qsb"`,
    `    fragmentShader: "${name}.frag.qsb"`,
    '',
    '    // Sizes and places are in real pixels, from the bottom left.',
    '    readonly property vector2d u_resolution: Qt.vector2d(width, height).times(Screen.devicePixelRatio)',
    '    property vector2d u_mouse',
    '    property real u_time',
    run.includes(QT.time) &&
      !info.still &&
      '\n    NumberAnimation on u_time { from: 0; to: 86400; duration: 86400 * 1000; loops: Animation.Infinite }',
    run.includes(QT.mouse) && FOLLOW_MOUSE,
    '}',
  );
  return {
    files: { [`${type}.qml`]: tidy(qml), [`${name}.frag`]: tidy(frag), [`${name}.vert`]: VERTEX },
    notes,
  };
}

const FOLLOW_MOUSE = `
    MouseArea {
        anchors.fill: parent
        onPositionChanged: parent.u_mouse = Qt.vector2d(mouseX, height - mouseY).times(Screen.devicePixelRatio)
    }`;

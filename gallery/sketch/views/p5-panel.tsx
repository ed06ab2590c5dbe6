import library from 'virtual:diptych/library-texts';
import { useRef } from 'preact/hooks';
import { exportP5 } from '../../../src/tools/export/p5/project.ts';
import { Code } from '../../code/code.tsx';
import { Button } from '../../parts/button.tsx';
import { useLoaded } from '../../parts/use-loaded.ts';
import { P5_PROJECT, save, subjectOf } from '../export/saves.ts';
import type { ModelProps } from '../model/sketch-model.ts';

export function P5Panel({ model }: ModelProps) {
  // The code follows the settings as they come to rest, and stays as it is while they move.
  const atRest = useRef(model.frame.peek().scene.peek());
  atRest.current = model.frame.value.scene.value ?? atRest.current;
  const scene = atRest.current;
  const write = async () => scene && exportP5(scene, subjectOf(model).sketchTexts(), library);
  const { value: files, error } = useLoaded(write, [scene]);

  if (error) return <p role="alert">This sketch cannot be written as plain p5.js. {error}</p>;
  if (!files) return <p role="status">The code is written once the picture is at rest.</p>;
  return (
    <>
      <div class="panel-note">
        <p>
          Written from the twins, with the settings above. It runs by itself, and in the p5.js web editor.
        </p>
        <Button icon="save" label="Download the project" onClick={() => save(P5_PROJECT, model)} />
      </div>
      <div class="code-pair">
        {['sketch.js', 'shader.js'].map((name) => (
          <Code key={name} file={{ name, text: files[name] }} />
        ))}
      </div>
    </>
  );
}

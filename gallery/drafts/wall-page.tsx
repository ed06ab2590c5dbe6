import '../styles/drafts.css';
import { useEffect, useRef } from 'preact/hooks';
import { serial } from '../../src/common/serial.ts';
import { Message, Page } from '../shell/page.tsx';
import { labelOf, type WallPicture, wall } from '../storage/wall.ts';
import { OpenButton } from './open-button.tsx';

const SIDE = 640;

/** A class's pictures, side by side. No picture's code runs until it is opened. */
export function WallPage() {
  return (
    <Page title="The class's wall" actions={<OpenButton label="Add pictures" />}>
      {wall.value.length === 0 && (
        <Message title="Nothing hangs here yet">
          <p>
            Drop several pictures that were exported from Diptych. Each opens its sketch, with its maker's
            code.
          </p>
        </Message>
      )}
      <ol class="wall">
        {wall.value.map((picture) => (
          <Picture key={labelOf(picture)} {...picture} name={labelOf(picture)} />
        ))}
      </ol>
    </Page>
  );
}

/** Prints are decoded one at a time, and only kept small. */
const inTurn = serial();

function Picture({ name, href, file }: WallPicture) {
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    const draw = async () => {
      if (!canvas.current) return;
      const bitmap = await createImageBitmap(file);
      const context = canvas.current?.getContext('2d');
      const scale = SIDE / Math.min(bitmap.width, bitmap.height);
      const [width, height] = [bitmap.width * scale, bitmap.height * scale];
      if (context) context.imageSmoothingQuality = 'high';
      context?.drawImage(bitmap, (SIDE - width) / 2, (SIDE - height) / 2, width, height);
      bitmap.close();
    };
    // Pixels that are damaged leave an empty frame, and the sketch still opens.
    inTurn(draw).catch(() => {});
  }, [file]);

  return (
    <li>
      <a class="card" href={href}>
        <div class="thumbnail">
          <div class="live">
            <canvas ref={canvas} width={SIDE} height={SIDE} />
          </div>
        </div>
        <h2 class="wall-name">{name}</h2>
      </a>
    </li>
  );
}

// Editing in the built site, in a real browser. The suites share one build and one browser.
import { describe } from 'vitest';
import { editing } from './editor/editing.ts';
import { keeping } from './editor/keeping.ts';
import { settings } from './editor/settings.ts';
import { strangers } from './editor/strangers.ts';
import { useGallery } from './sketchbook.ts';

const visit = useGallery();

for (const [name, suite] of Object.entries({ editing, keeping, settings, strangers }))
  describe(name, () => suite(visit));

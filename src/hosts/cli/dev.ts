import type { Command } from 'commander';
import { sketchbookRoot } from '../node/files/sketchbook.ts';
import { wholeNumber } from './flags.ts';

interface DevFlags {
  port?: number;
  host?: string | true;
  open?: boolean;
}

export function addDev(program: Command): void {
  program
    .command('dev')
    .description('serve the gallery, and reload each sketch as it is saved')
    .option('--port <n>', 'the port (default: 5173, or the next that is free)', wholeNumber(0, 65535))
    .option('--host [address]', 'let other devices on the network in, such as a phone')
    .option('--open', 'open the gallery in the browser')
    .action(serve);
}

async function serve({ port, host, open }: DevFlags): Promise<void> {
  const { createServer, mergeConfig } = await import('vite');
  const { siteConfig } = await import('../site/config.ts');
  const server = await createServer(
    mergeConfig(siteConfig(sketchbookRoot()), {
      server: { port, host, open, strictPort: port !== undefined },
    }),
  );
  try {
    await server.listen();
  } catch (error) {
    await server.close();
    throw error;
  }
  server.printUrls();
}

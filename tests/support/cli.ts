import { execFile } from 'node:child_process';
import { pathToFileURL } from 'node:url';
import { format } from 'node:util';
import { vi } from 'vitest';
import { ownPath } from '../../src/hosts/node/files/paths.ts';
import { sharedBrowserEnv } from './session.ts';

interface Options {
  cwd?: string;
  env?: NodeJS.ProcessEnv;
  /** It starts and ends a browser of its own, as for a user. */
  ownBrowser?: boolean;
}

async function envOf([command]: string[], { env, ownBrowser }: Options) {
  const mayPaint = ['verify', 'render', 'bench', 'export'].includes(command);
  const hasOwn = ownBrowser || env?.DIPTYCH_BROWSER;
  return { ...(mayPaint && !hasOwn && (await sharedBrowserEnv())), ...env };
}

const answerOf = (args: string[], status: number, stdout: string, stderr: string) => ({
  status,
  stdout,
  stderr,
  results: args.includes('--json') ? JSON.parse(stdout).results : undefined,
});

/** Runs the real command, in a process that must end by itself. `results` is there when it printed JSON. */
export async function diptych(args: string[], options: Options = {}) {
  const env = { ...process.env, ...(await envOf(args, options)) };
  const settings = { cwd: options.cwd ?? ownPath(), env, maxBuffer: 2 ** 26 };
  const ended = await new Promise((resolve) =>
    execFile(process.execPath, [ownPath('bin/diptych.js'), ...args], settings, (error, ...printed) =>
      resolve([error?.code ?? 0, ...printed]),
    ),
  );
  return answerOf(args, ...ended);
}

let runs = 0;

/** The same compiled program in this process, which spares loading Node, the bundler and Playwright. One at a time. */
export async function inProcess(args: string[], options: Options = {}) {
  const env = { ...process.env, ...(await envOf(args, options)) };
  const before = { cwd: process.cwd(), argv: process.argv, env: process.env, exitCode: process.exitCode };
  const printed = { stdout: '', stderr: '' };
  const print = (stream: string) => (text: string) => {
    printed[stream] += text;
    return true;
  };
  const spies = [
    ...Object.entries({ stdout: 'log', stderr: 'error' }).flatMap(([stream, method]) => [
      vi.spyOn(process[stream], 'write').mockImplementation(print(stream)),
      vi.spyOn(console, method).mockImplementation((...parts) => print(stream)(`${format(...parts)}\n`)),
    ]),
    // Signals, crashes and broken pipes stay the test runner's.
    ...[process, process.stdout, process.stderr].map((each) => vi.spyOn(each, 'on').mockReturnThis()),
  ];
  try {
    process.chdir(options.cwd ?? ownPath());
    Object.assign(process, { argv: [process.execPath, 'diptych', ...args], env, exitCode: 0 });
    await import(`${pathToFileURL(ownPath('dist/node/cli.js'))}?run=${runs++}`);
    return answerOf(args, process.exitCode, printed.stdout, printed.stderr);
  } finally {
    for (const spy of spies) spy.mockRestore();
    const { cwd, ...rest } = before;
    process.chdir(cwd);
    Object.assign(process, rest);
  }
}

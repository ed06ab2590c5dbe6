import { execSync } from 'node:child_process';
import { cpSync, readdirSync, symlinkSync } from 'node:fs';
import { join, relative } from 'node:path';

/** Gives a checkout's tarball. Packing compiles anew, so it is done in `copy`, and not under anyone's feet. */
export function pack(checkout: string, copy: string, env = process.env) {
  const filter = (path: string) =>
    !/^(node_modules|dist|site|tests|\.git|\.release)\b/.test(relative(checkout, path));
  cpSync(checkout, copy, { recursive: true, dereference: true, filter });
  symlinkSync(join(checkout, 'node_modules'), join(copy, 'node_modules'), 'junction');
  execSync('npm pack', { cwd: copy, env, stdio: 'pipe' });
  return join(
    copy,
    readdirSync(copy).find((name) => name.endsWith('.tgz')),
  );
}

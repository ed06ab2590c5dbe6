// A command as text that can be pasted into a shell.

/** Runs `words` in `folder`, if there is one. Gives nothing where no text would be safe to paste. */
export function commandLine(
  words: string[],
  folder: string,
  platform = process.platform,
): string | undefined {
  if (platform === 'win32') return forWindows(words, folder);
  const command = words.map(singleQuoted).join(' ');
  return folder ? `cd ${singleQuoted(folder)} && ${command}` : command;
}

const singleQuoted = (word: string): string =>
  /^[\w.,:/=+-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;

/**
 * What keeps a meaning inside double quotes, and has no escape that both shells know: PowerShell's `$`, backtick
 * and curly quotes, cmd's `%`, a line break, and a backslash before a quote.
 */
const UNQUOTABLE = /[$`“”„%\p{Cc}]|\\"/u;

/** For cmd.exe and PowerShell alike. Windows PowerShell has no `&&`, and cmd's `cd` stays on its drive. */
function forWindows(words: string[], folder: string): string | undefined {
  const lines = (folder ? [['pushd', folder], words] : [words]).map((line) =>
    line.map(doubleQuoted).join(' '),
  );
  return lines.some((line) => UNQUOTABLE.test(line)) ? undefined : lines.join('\n');
}

/** A bare comma makes a list in PowerShell. */
const doubleQuoted = (word: string): string =>
  /^[\w.:/=+-]+$/.test(word) ? word : `"${word.replaceAll('"', '""')}"`;

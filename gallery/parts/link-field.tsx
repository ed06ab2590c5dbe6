export function LinkField({ link }: { link: string }) {
  return <input readOnly aria-label="Link" value={link} onFocus={(event) => event.currentTarget.select()} />;
}

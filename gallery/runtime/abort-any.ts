// Safari has `AbortSignal.any` only from 17.4. No worker uses it.
AbortSignal.any ??= (sources) => {
  const any = new AbortController();
  for (const source of sources) {
    if (source.aborted) any.abort(source.reason);
    source.addEventListener('abort', () => any.abort(source.reason), { signal: any.signal });
  }
  return any.signal;
};

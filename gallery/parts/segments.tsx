interface SegmentsProps<T extends string> {
  label: string;
  /** Each option's name on its button. */
  options: Partial<Record<NoInfer<T>, string>>;
  chosen: T;
  onChoose(option: NoInfer<T>): void;
}

/** A row of buttons, of which one is pressed. */
export function Segments<T extends string>({ label, options, chosen, onChoose }: SegmentsProps<T>) {
  return (
    <fieldset class="segments" aria-label={label}>
      {(Object.keys(options) as T[]).map((option) => (
        <button key={option} type="button" aria-pressed={option === chosen} onClick={() => onChoose(option)}>
          {options[option]}
        </button>
      ))}
    </fieldset>
  );
}

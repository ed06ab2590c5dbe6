import '../../styles/field.css';
import type { Field } from './form.ts';

interface FieldRowProps {
  field: Field;
  value: string;
  onChange(value: string): void;
}

/** A list, a text field, or a text field with a list of suggestions beside it. */
export function FieldRow({ field, value, onChange }: FieldRowProps) {
  const { name, label, options, isFree, placeholder } = field;
  const id = `export-${name}`;
  const isListed = options !== undefined && Object.hasOwn(options, value);
  return (
    <div class="field">
      <label for={id}>{label}</label>
      {(!options || isFree) && (
        <input
          id={id}
          value={value}
          placeholder={placeholder}
          autocomplete="off"
          onInput={({ currentTarget }) => onChange(currentTarget.value)}
        />
      )}
      {options && (
        <select
          {...(isFree ? { 'aria-label': `Usual ${name}s` } : { id })}
          value={value}
          onChange={({ currentTarget }) => onChange(currentTarget.value)}
        >
          {Object.entries(options).map(([option, text]) => (
            <option key={option} value={option}>
              {text}
            </option>
          ))}
          {!isListed && <option value={value}>other</option>}
        </select>
      )}
    </div>
  );
}

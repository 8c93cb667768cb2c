import type { ReactNode } from 'react';
import { FieldError, Label, Text } from 'react-aria-components';

export interface LabelProps {
  readonly label: string;
  /** Keeps the label for screen readers alone. */
  readonly hideLabel?: boolean;
  readonly description?: string;
  /** Marks the field invalid, and says why. */
  readonly error?: string;
  readonly placeholder?: string;
  readonly className?: string;
}

/** The label above a field's control, and the help or error under it. */
export function Labelled({
  label,
  hideLabel,
  description,
  error,
  children,
}: LabelProps & { readonly children: ReactNode }): ReactNode {
  return (
    <>
      <Label className={hideLabel ? 'visually-hidden' : 'label'}>{label}</Label>
      {children}
      {description && (
        <Text slot="description" className="muted small">
          {description}
        </Text>
      )}
      <FieldError className="field-error small">{error}</FieldError>
    </>
  );
}

/** The props of the React Aria field that holds a `Labelled`. */
export function fieldProps({ className = '', error }: LabelProps): { className: string; isInvalid?: true } {
  return { className: `field ${className}`, isInvalid: error ? true : undefined };
}

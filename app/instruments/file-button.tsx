import { type ReactNode, useRef } from 'react';
import { type ChosenFile, chosenFiles } from '@/app/boards/chosen-files';
import { Button, type ButtonLook } from '@/ui/button';

interface FileButtonProps extends ButtonLook {
  label: string;
  icon: ReactNode;
  /** Attributes of the `<input type="file">`. */
  input: { accept?: string; multiple?: boolean; webkitdirectory?: '' };
  onChoose(files: ChosenFile[]): void;
}

export function FileButton({ label, icon, input, onChoose, ...look }: FileButtonProps) {
  const chooser = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button {...look} onClick={() => chooser.current?.click()}>
        {icon}
        {label}
      </Button>
      <input
        ref={chooser}
        type="file"
        hidden
        aria-label={label}
        {...input}
        onChange={({ target }) => target.files?.length && onChoose(chosenFiles(target))}
      />
    </>
  );
}

import { useFileSize } from '@/ui/file-size';

export function Bytes({ bytes }: { bytes: number }) {
  return <span className="font-mono whitespace-nowrap">{useFileSize()(bytes)}</span>;
}

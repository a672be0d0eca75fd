import { gameAddress, uploadAddress } from '@/app/instruments/addresses';
import type { Findings } from '@/portal/search/schemas';

export const instrumentAddress = ({ id, owner }: Findings['instruments']['items'][number]) =>
  owner === undefined ? gameAddress(id) : uploadAddress(id);

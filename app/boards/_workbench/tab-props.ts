import type { PlayerState, Session } from '@/app/boards/_player/session';
import type { Loaded } from '@/circuit/player/protocol';
import type { Probe } from '@/circuit/probes/probe';
import type { ColorScheme } from '@/circuit/view/color-schemes';
import type { TabName } from './use-open-tab';
import type { Probing } from './use-probing';

/** The stored board or example that is playing. An example has no version. */
export interface GalleryBoard {
  id: string;
  version?: number;
  mayEdit: boolean;
  /** Listed for everyone. */
  isPublic: boolean;
}

/** What every tab is given. It fills a box of fixed height, and scrolls what does not fit. */
export interface WorkbenchProps {
  session: Session;
  /** New for each frame, so what is costly to render needs `memo`. */
  state: PlayerState;
  board: Loaded;
  scheme: ColorScheme;
  reducesFlashing: boolean;
  gallery: GalleryBoard | undefined;
  openTab(tab: TabName): void;
  /** Puts these on the waveform, except those that are on it. It stays on the open tab. */
  addProbes(probes: Probe[]): void;
  probing: Probing;
}

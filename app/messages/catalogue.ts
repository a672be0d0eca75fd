import account from './en/account.json';
import admin from './en/admin.json';
import boards from './en/boards.json';
import console from './en/console.json';
import dataSets from './en/data-sets.json';
import filing from './en/filing.json';
import home from './en/home.json';
import inbox from './en/inbox.json';
import instruments from './en/instruments.json';
import music from './en/music.json';
import palette from './en/palette.json';
import player from './en/player.json';
import privacy from './en/privacy.json';
import releases from './en/releases.json';
import replay from './en/replay.json';
import schematic from './en/schematic.json';
import scripts from './en/scripts.json';
import search from './en/search.json';
import shell from './en/shell.json';
import spikes from './en/spikes.json';
import status from './en/status.json';
import ticketList from './en/ticket-list.json';
import tickets from './en/tickets.json';
import traffic from './en/traffic.json';
import transfer from './en/transfer.json';
import triage from './en/triage.json';
import ui from './en/ui.json';
import views from './en/views.json';
import webhooks from './en/webhooks.json';
import workbench from './en/workbench.json';

export const catalogue = {
  account,
  admin,
  boards,
  console,
  dataSets,
  filing,
  home,
  inbox,
  instruments,
  music,
  palette,
  player,
  privacy,
  releases,
  replay,
  schematic,
  scripts,
  search,
  shell,
  spikes,
  status,
  ticketList,
  tickets,
  traffic,
  transfer,
  triage,
  ui,
  views,
  webhooks,
  workbench,
};

export type Namespace = keyof typeof catalogue;

// Makes a missing message a type error.
declare module 'next-intl' {
  interface AppConfig {
    Messages: typeof catalogue;
  }
}

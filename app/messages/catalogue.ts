import account from './en/account.json';
import boards from './en/boards.json';
import home from './en/home.json';
import instruments from './en/instruments.json';
import player from './en/player.json';
import shell from './en/shell.json';
import tickets from './en/tickets.json';
import traffic from './en/traffic.json';
import ui from './en/ui.json';

export const catalogue = { account, boards, home, instruments, player, shell, tickets, traffic, ui };

export type Namespace = keyof typeof catalogue;

// Makes a missing message a type error.
declare module 'next-intl' {
  interface AppConfig {
    Messages: typeof catalogue;
  }
}

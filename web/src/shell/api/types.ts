import type { components } from './schema';

type Schemas = components['schemas'];

export type ChatLine = Schemas['ChatLine'];
export type ClockInfo = Schemas['ClockInfo'];
export type GameInfo = Schemas['GameInfo'];
export type Link = Schemas['Link'];
export type LogEntry = Schemas['LogEntry'];
export type NewSeat = Schemas['NewSeat'];
export type NewTable = Schemas['NewTable'];
export type OptionInfo = Schemas['OptionInfo'];
export type Position = Schemas['Position'];
export type Problem = Schemas['Problem'];
export type RecordLine = Schemas['RecordLine'];
export type Review = Schemas['Review'];
export type ServerInfo = Schemas['ServerInfo'];
export type Sync = Schemas['Sync'];
export type TableInfo = Schemas['TableInfo'];
export type Update = Schemas['Update'];
export type Watch = Schemas['Watch'];
export type BotLevel = NonNullable<NewSeat['bot']>;
export type SocketMessage = Schemas['Sync' | 'Updates' | 'Chat' | 'Pong' | 'Refused'];
export type ClubInfo = Schemas['ClubInfo'];
export type ClubLink = Schemas['ClubLink'];
export type ListedPlayer = Schemas['ListedPlayer'];
export type TablePage = Schemas['TableList'];
export type WatchLists = Schemas['WatchLists'];
export type ListsMessage = Schemas['ListsChanged' | 'Pong'];

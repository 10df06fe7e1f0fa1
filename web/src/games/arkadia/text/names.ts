/** The names of things, and their pictures within a line of text. */
import { hasMessage, inline, list, rich, t, type RichText } from '$shell/i18n';
import type { ComponentProps } from 'svelte';
import Icon from '../art/Icon.svelte';
import { COLOURS } from '../art/palette';
import type { Card, Colour, Colours } from '../types';

const icon = (props: ComponentProps<typeof Icon>, label: string): RichText =>
  inline(Icon, { ...props }, label);

export const colourName = (colour: Colour): string => t(`arkadia.colour.${colour}`);

/** A custom layout's building goes by the name in its file, whose blanks became hyphens. */
export function buildingName(building: string): string {
  const key = `arkadia.building.${building}`;
  return hasMessage(key) ? t(key) : building.replaceAll('-', ' ');
}

export const cardName = ({ building, colour }: Card): string =>
  t('arkadia.name.card', { colour: colourName(colour), building: buildingName(building) });

/** A colour, shown by its seal. */
export const sealText = (colour: Colour): RichText =>
  icon({ of: 'seal', colour }, colourName(colour));

export const cardText = ({ building, colour }: Card): RichText =>
  rich('arkadia.name.card', {
    colour: sealText(colour),
    building: { strong: buildingName(building) },
  });

export const sealsName = (colour: Colour, count: number): string =>
  t('arkadia.name.seals', { colour: colourName(colour), count });

export const sealsText = (colour: Colour, count: number): RichText =>
  icon({ of: 'seal', colour, count }, sealsName(colour, count));

export const allSealsText = (seals: Partial<Colours>): RichText =>
  list(
    COLOURS.filter((colour) => seals[colour]).map((colour) => sealsText(colour, seals[colour]!)),
    'unit',
  );

export const goldText = (count: number): RichText =>
  icon({ of: 'gold', count }, t('arkadia.name.gold', { count }));

const pieceName = (colour: Colour): string =>
  t('arkadia.name.piece', { colour: colourName(colour) });

export const pieceText = (colour: Colour): RichText =>
  icon({ of: 'piece', colour }, pieceName(colour));

const workersName = (neutral: boolean, count: number): string =>
  t(neutral ? 'arkadia.name.neutrals' : 'arkadia.name.workers', { count });

export const workersText = (seat: number | null, count: number): RichText =>
  icon({ of: 'worker', seat, count }, workersName(seat === null, count));

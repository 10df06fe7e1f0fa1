/** A leader's board and pieces in words. */
import { list, plain, t } from '$shell/i18n';
import { pieces, type Amount } from '../effects';
import { eagleSpace, ritualFor } from '../leaders/boards';
import type { Catalogue, Slot } from '../types';
import { about, costLine, type About } from './about';
import { amountText, counted } from './names';
import { clause, sentence } from './words';

const timing = (isMain: boolean) => t(isMain ? 'arnak.about.main' : 'arnak.about.free');

export function aboutSlot({ points, blue, fear }: Slot): About {
  return about(
    t('arnak.about.a-slot', { blue }),
    t('arnak.about.slot-worth', { points: counted('points', points) }),
    fear && t('arnak.about.slot-fear'),
  );
}

export function blueLines({ boards }: Catalogue, leader: string): string[] {
  return boards![leader].blue_effects.map(({ effect, main_action: main }) =>
    t('arnak.about.blue', { effect: clause(effect), main }),
  );
}

/** One line for each thing that rounds bring as they begin. */
export function incomeLines({ boards }: Catalogue, leader: string): string[] {
  const byRound = boards![leader].round_start.map((effect) => effect && clause(effect));
  return [...new Set(byRound)]
    .filter((effect) => effect !== null)
    .map((effect) => {
      const rounds = byRound.flatMap((each, index) => (each === effect ? [String(index + 1)] : []));
      return t('arnak.about.income', {
        effect,
        every: rounds.length === byRound.length,
        rounds: plain(list(rounds)),
      });
    });
}

export function aboutSpecialist({ boards }: Catalogue, taken = false): About {
  const effect = clause(boards!.captain.printed.specialist!);
  return about(
    t('arnak.piece.specialist'),
    t('arnak.about.specialist', { effect }),
    timing(true),
    taken && t('arnak.reason.specialist-used'),
  );
}

export function aboutEagleSpace(catalogue: Catalogue, space: number, eagle?: number): About {
  const { effect, main_action } = eagleSpace(catalogue, space);
  return about(
    t('arnak.piece.eagle-space', { space }),
    t('arnak.about.eagle-space', { effect: clause(effect) }),
    timing(main_action),
    eagle !== undefined && t('arnak.about.eagle-at', { eagle }),
  );
}

export function aboutSnack({ boards }: Catalogue, number: number): About {
  const { cost, from_round: round } = boards!.explorer.printed.snacks![number - 1];
  return about(
    t('arnak.piece.snack', { number }),
    t('arnak.about.snack'),
    pieces(cost).length > 0 && costLine(pieces(cost)),
    round > 1 && t('arnak.about.from-round', { round }),
  );
}

export function aboutRitual(catalogue: Catalogue, fear: number): About {
  return about(
    t('arnak.piece.ritual', { fear }),
    sentence(ritualFor(catalogue, fear)),
    t('arnak.about.ritual'),
  );
}

export function aboutSuitcase(held: Amount): About {
  const contents = amountText(pieces(held));
  return about(
    t('arnak.piece.suitcase'),
    contents ? t('arnak.about.holds', { contents }) : t('arnak.about.empty'),
    t('arnak.about.suitcase'),
  );
}

export const aboutRitualPile = (fear: number) =>
  about(
    t('arnak.piece.ritual-pile'),
    t('arnak.about.ritual-pile', { fear }),
    t('arnak.about.ritual'),
  );

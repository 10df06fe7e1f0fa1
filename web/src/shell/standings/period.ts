/** Days as a date field gives them, such as `2027-03-31`; empty for an open end. */
export interface Days {
  from: string;
  to: string;
}

function midnight(day: string, daysLater: number): string | undefined {
  const start = new Date(`${day}T00:00`);
  start.setDate(start.getDate() + daysLater);
  // A year that is still being typed is 0002, then 0020.
  return start.getFullYear() > 1970 && start.getFullYear() < 9999 ? start.toISOString() : undefined;
}

/** Both days whole, by the reader's own clock. */
export function instants({ from, to }: Days): { from?: string; to?: string } {
  return { from: midnight(from, 0), to: midnight(to, 1) };
}

function dayText(date: Date): string {
  const parts = [date.getFullYear(), date.getMonth() + 1, date.getDate()];
  return parts.map((part) => String(part).padStart(2, '0')).join('-');
}

export function usualPeriods(today = new Date()): Record<string, Days> {
  const [year, month] = [today.getFullYear(), today.getMonth()];
  const months = (first: number, count: number) => ({
    from: dayText(new Date(year, first, 1)),
    to: dayText(new Date(year, first + count, 0)),
  });
  return { all: { from: '', to: '' }, year: months(0, 12), month: months(month, 1) };
}

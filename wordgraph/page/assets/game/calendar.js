// The days that a daily series' puzzles come on. In any other series, all are open from the start.

import { data } from "./series.js";

const DAY = 24 * 60 * 60 * 1000;
// Dates are counted as if they were in UTC, where every day is equally long.
const firstDay = Date.parse(data.daily ?? "");
const { lang } = document.documentElement;
const dates = new Intl.DateTimeFormat(lang, { dateStyle: "medium", timeZone: "UTC" });

/** The index of today's puzzle by the player's own calendar. It may lie outside the series. */
export function today() {
  const now = new Date();
  return (Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()) - firstDay) / DAY;
}

/** The puzzles whose day has come. */
export function released() {
  return data.daily ? data.puzzles.slice(0, Math.max(0, today() + 1)) : data.puzzles;
}

/**
 * A puzzle's date, as the page's language writes it.
 * @param {number} index
 */
export const dayOf = (index) => dates.format(firstDay + index * DAY);

// The shortest labels that tell players apart.

/**
 * Returns each name's first letter. Names that share one also get the first letter in which they differ, as in "Be"
 * and "Bo" or "B1" and "B2", and failing that the number of their seat.
 * @param {string[]} names By seat.
 */
export function initials(names) {
  const spellings = names.map((name) => [...name.replaceAll(" ", "")]);
  return spellings.map((letters, seat) => {
    const alike = spellings.filter((other) => other[0].toUpperCase() === letters[0].toUpperCase());
    if (alike.length === 1) return letters[0];
    const longest = Math.max(...alike.map((other) => other.length));
    for (let index = 1; index < longest; index++) {
      const distinct = new Set(alike.map((other) => other[index]?.toLowerCase()));
      if (distinct.size === alike.length) return letters[0] + (letters[index] ?? "");
    }
    return `${letters[0]}${seat + 1}`;
  });
}

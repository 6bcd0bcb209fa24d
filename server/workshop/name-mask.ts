const unspacedScript =
  /[\p{scx=Han}\p{scx=Hiragana}\p{scx=Katakana}\p{sc=Hangul}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}]/u;
const casedLetter = /\p{LC}/u;
/** A character, with its accents and whatever invisible follows it. */
const characterPattern = /.[\p{M}\p{Grapheme_Extend}\p{Default_Ignorable_Code_Point}]*/gsu;

/** Equal for characters that differ only in case, accents or width. */
function fold(character: string): string {
  return character
    .normalize('NFKD')
    .replace(/[\p{M}\p{Default_Ignorable_Code_Point}]/gu, '')
    .toUpperCase()
    .toLowerCase();
}

const charactersOf = (text: string): string[] => text.match(characterPattern) ?? [];

/** With no space to say where a family name ends, any two neighbouring characters may be a name. */
function piecesOf(word: string): string[] {
  const characters = charactersOf(word);
  if (!unspacedScript.test(word)) return characters.length > 1 ? [word] : [];
  const pairs = characters.slice(1).map((character, index) => `${characters[index]}${character}`);
  const familyName = characters.length <= 3 ? (/^\p{sc=Han}/u.exec(word) ?? []) : [];
  return [word, ...pairs, ...familyName];
}

/** The ways in which someone may write their name, or a part of it. */
function spellingsOf(name: string): string[] {
  const chosen = name.replace(/ \(\d+\)$/, '');
  const words = chosen.match(/[\p{L}\p{M}]+/gu) ?? [];
  const parts = words.flatMap((word) =>
    word.split(/(?<=\p{Ll}{2})(?=\p{Lu}\p{Ll})|(?<=\p{LC})(?=\p{Lo})|(?<=\p{Lo})(?=\p{LC})/u),
  );
  const unpunctuated = chosen.split(' ').map((word) => word.replace(/\p{P}/gu, ''));
  const joined = [
    chosen,
    ...[...words, ...unpunctuated].filter((word) => word.length > 1),
    words.join(''),
    words.toReversed().join(''),
  ];
  return [...joined, ...parts.flatMap(piecesOf)].map((spelling) => charactersOf(spelling).map(fold).join(''));
}

/** Only scripts that have capitals can be relied on to show where a word ends: `ada_vpc`, `adaVpc`. */
function isWordEdge(before = '', after = ''): boolean {
  if (!casedLetter.test(before) || !casedLetter.test(after)) return true;
  return /\p{Ll}/u.test(before) && /\p{Lu}/u.test(after);
}

/** The shorter a name, the likelier it is to be inside another word by chance: Ada in "metadata". */
function edgesNeeded({ length }: string): number {
  return length >= 6 ? 0 : length >= 4 ? 1 : 2;
}

/** Puts "…" in the place of each name and each part of one, in prose or in code. */
export function withoutNames(text: string, names: string[]): string {
  const characters = charactersOf(text);
  const folded = characters.map(fold);
  const haystack = folded.join('');
  const characterAt = folded.flatMap(({ length }, index) => Array<number>(length).fill(index));
  const hidden = characters.map(() => false);
  const edgeAt = (index: number): number => Number(isWordEdge(characters[index - 1], characters[index]));

  for (const spelling of new Set(names.flatMap(spellingsOf).filter(Boolean))) {
    for (let at = haystack.indexOf(spelling); at >= 0; at = haystack.indexOf(spelling, at + 1)) {
      const start = characterAt[at] ?? 0;
      const end = (characterAt[at + spelling.length - 1] ?? 0) + 1;
      if (edgeAt(start) + edgeAt(end) >= edgesNeeded(spelling)) hidden.fill(true, start, end);
    }
  }
  return characters
    .map((character, index) => (!hidden[index] ? character : hidden[index - 1] ? '' : '…'))
    .join('');
}

/** `#` stands for a placeholder. */
const CAPITALISED = /^[^\p{L}/]*\p{Lu}(\p{Ll}|[\p{Lu}’]*[ !])/u;
const WORD_AND_SPACE = /(^|\s)[(“]?\p{L}[\p{L}’'-]*[.,:!?…)”]*\s|\s[(“]?\p{L}[\p{L}’'-]*[.,:!?…)”]*$/u;
const KEYBOARD_KEY = /^(Enter|Escape|Tab|Home|End|Backspace|Arrow\w+|\w+Error)$/;
const HEADER_OR_CLASS = /^(Content-Type|Bearer #|button (primary|quiet).*)$/;
const FACT_KEY = /^[a-z-]+\.\w+$/;
const STYLE_OR_COOKIE = /^[a-z-]+: .*;|^; [a-z]|[\d#]px\b/;

const SPOKEN_ATTRIBUTE = /^(alt|title|label|placeholder|aria-(label|valuetext|description))$/;
const TECHNICAL_ATTRIBUTE = /^(class|style|d|points|transform|viewBox|rel|accept|id|for|aria-\w+by)$/;
const TECHNICAL_CALL = /^(console\.|fetch$|matchMedia$)|\.(querySelector(All)?|closest|matches|setProperty)$/;

/**
 * Whether a string in the source is for players to read.
 * @param {import('wuchale').Message} message
 */
export function isMessage({ msgStr, details }) {
  const text = msgStr.join('\n');
  const { scope, element, attribute = '', call = '', file } = details;
  if (!/\p{L}/u.test(text) || element === 'style') return false;
  if (scope === 'markup' || SPOKEN_ATTRIBUTE.test(attribute)) return true;
  if (TECHNICAL_ATTRIBUTE.test(attribute) || TECHNICAL_CALL.test(call)) return false;
  if ([KEYBOARD_KEY, HEADER_OR_CLASS, FACT_KEY, STYLE_OR_COOKIE].some((kind) => kind.test(text)))
    return false;
  // A module's constants are made before its catalogue has arrived.
  if (file.endsWith('.ts') && details.funcName == null) return false;
  return CAPITALISED.test(text) || WORD_AND_SPACE.test(text);
}

import type { Details } from "idloupe";

const ARTICLE = /(^A| a) (?=\{(\w+)\})/g;
const UNIT = /(\{(\w+)\} (?:character|byte|digit|row|cell|column|bit|hour))s\b/g;

/** An English template, fitted to its details as `pkg/message` fits it: "an XID", "1 byte". */
export function inAgreement(template: string, details: Details): string {
  return template
    .replace(ARTICLE, (all, article, name) =>
      /^[aeiox]/i.test(String(details[name])) ? `${article}n ` : all,
    )
    .replace(UNIT, (all, singular, name) => (String(details[name]) === "1" ? singular : all));
}

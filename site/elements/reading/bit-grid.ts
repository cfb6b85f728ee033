import type { Field, Reading, Role } from "idloupe";
import { html, nothing } from "lit";
import type { Words } from "../core/words";
import { binary, roleOf } from "./fields";

/** As in the diagrams of the RFCs. */
const BITS_PER_ROW = 32;
/** A layout's author may choose a longer name, which must wrap if the table is to fit a phone. */
const MOST_UNBROKEN = 16;
/** How much of a name fits under one bit, on a phone and from the width that `reading.css` names. */
const LETTERS_PER_BIT = { narrow: 1.5, wide: 2.5 };

/** Every bit, coloured and labelled by field, over a table that says the same in words. */
export function bitGrid(words: Words, reading: Reading) {
  if (reading.fields.length === 0) return nothing;
  return html`${bitDiagram(words, reading)} ${fieldTable(words, reading)}`;
}

/** It is a picture, so a `fieldTable` must follow it. */
export function bitDiagram(words: Words, reading: Reading) {
  const fields = reading.fields.map((field) => ({
    ...field,
    role: roleOf(reading, field),
    digits: binary(field),
  }));
  return fieldDiagram(
    words,
    fields,
    (bit, { digits, offset }) => html`<span>${digits[bit - offset]}</span>`,
  );
}

type Placed = Pick<Field, "name" | "offset" | "bits"> & { role: Role };

/** Fields in rows, coloured by role. `draw` gives each bit's face, by its position from the top. */
export function fieldDiagram<Part extends Placed>(
  words: Words,
  fields: readonly Part[],
  draw: (bit: number, field: Part) => unknown,
) {
  const count = fields.reduce((sum, field) => sum + field.bits, 0);
  const runs = fields.flatMap((field) =>
    splitAtRowEnds(field).map(
      (bits, _, all) => html`
        <div data-role=${field.role} title=${field.name} .style=${`grid-column: span ${bits.length}`}>
          <span class="digits">${bits.map((bit) => draw(bit, field))}</span>
          ${nameUnder(field.name, bits, all)}
        </div>`,
    ),
  );
  return html`
    <div class="bits" dir="ltr" role="img" aria-label=${words.say("bits.grid", { count })}
      .style=${`--columns: ${BITS_PER_ROW}`}>${runs}</div>`;
}

/** A name that is too long for a run of bits is turned on its side, unless a longer run shows it. */
function nameUnder(name: string, run: number[], runs: number[][]) {
  const crowding = name.length / run.length;
  if (crowding <= LETTERS_PER_BIT.narrow) return html`<span class="name">${name}</span>`;
  if (runs.some(({ length }) => length > run.length)) return nothing;
  const turned = crowding > LETTERS_PER_BIT.wide ? "turned" : "turned-if-narrow";
  return html`<span class="name ${turned}">${name}</span>`;
}

/** The positions of a field's bits, a row at a time. */
function splitAtRowEnds({ offset, bits }: Placed): number[][] {
  const runs: number[][] = [];
  for (let bit = offset; bit < offset + bits; bit++) {
    if (bit === offset || bit % BITS_PER_ROW === 0) runs.push([]);
    runs.at(-1)?.push(bit);
  }
  return runs;
}

export function fieldTable(words: Words, reading: Reading) {
  const rows = reading.fields.map((field) => {
    const role = roleOf(reading, field);
    const wrapping = field.name.length > MOST_UNBROKEN ? "white-space: normal" : "";
    return html`
      <tr>
        <th scope="row">
          <code class="chip" data-role=${role} .style=${wrapping}>${field.name}</code>
          <span class="role-below">${words.name("role", role)}</span>
        </th>
        <td class="optional">${words.name("role", role)}</td>
        <td>${words.number(field.bits)}</td>
        <td><code>${field.hex}</code></td>
        <td><code>${field.value}</code></td>
      </tr>`;
  });
  return html`
    <table class="field-table">
      <thead>
        <tr>
          <th scope="col">${words.say("bits.field")}</th>
          <th scope="col" class="optional">${words.say("bits.role")}</th>
          <th scope="col">${words.say("bits.width")}</th>
          <th scope="col">${words.say("bits.hex")}</th>
          <th scope="col">${words.say("bits.decimal")}</th>
        </tr>
      </thead>
      <tbody>${rows}</tbody>
    </table>`;
}

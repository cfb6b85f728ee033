import { timeOf } from "idloupe";
import { createGenerator, uuidv7 } from "idloupe/auto";
import { nanoid } from "idloupe/nanoid";
import { ulid } from "idloupe/ulid";
import { v5 } from "idloupe/uuid";

/** Made while this file is imported, with no `init`. */
const named = v5("www.example.com", v5.DNS);

export const readyAnswers = () => ({
  named,
  ulidTime: timeOf(ulid(1712345678901)),
  lengths: [uuidv7(), nanoid(), createGenerator("typeid", { prefix: "user" }).next()].map(
    (id) => id.length,
  ),
});

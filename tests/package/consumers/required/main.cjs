const { init } = require("idloupe");
const { uuidv7 } = require("idloupe/auto");
const { nanoid } = require("idloupe/nanoid");
const { ulid } = require("idloupe/ulid");
const { v4 } = require("idloupe/uuid");

function lengthOrReason(make) {
  try {
    return make().length;
  } catch (error) {
    return error.reason ?? error.message;
  }
}

globalThis.aroundInit = async () => {
  const makers = [uuidv7, nanoid, ulid, v4];
  const before = makers.map(lengthOrReason);
  await init();
  return { before, after: makers.map(lengthOrReason) };
};

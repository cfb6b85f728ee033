import { getBOMEncoding } from "@exodus/bytes/encoding-browser.js";
import type { TextEncoding } from "./encodings";

/** What the module takes in one step, so that nothing is cut again, and progress and Cancel keep up. */
const PIECE = 64 * 1024;
/** Each read waits on another process, so it fetches many pieces. */
const READ = 64 * PIECE;
/** Gzip can grow a thousandfold, and a browser unpacks all that it is handed at once. */
const PACKED_PIECE = 32 * 1024;

/** Archives are known by their first bytes, since browsers unpack some downloads and keep the name. */
const GZIP = [0x1f, 0x8b];
const NOT_UNPACKED: [Obstacle, number[]][] = [
  ["zip", [0x50, 0x4b, 0x03, 0x04]],
  ["zstd", [0x28, 0xb5, 0x2f, 0xfd]],
  ["xz", [0xfd, 0x37, 0x7a, 0x58, 0x5a, 0x00]],
  // A word can start with "BZh9", so these go on to the mark of the first block.
  ...[..."123456789"].map((level): [Obstacle, number[]] => [
    "bzip2",
    [...new TextEncoder().encode(`BZh${level}1AY&SY`)],
  ]),
];
const LONGEST_SIGNATURE = 10;

export interface Piece {
  text: string;
  /** How much of the input has been read, from 0 to 1. */
  share: number;
}

/** Why a file could not be read to its end. Each has a message under `source.`. */
export type Obstacle = "unreadable" | "badGzip" | "zip" | "zstd" | "xz" | "bzip2";

class ReadFailure extends Error {
  constructor(readonly obstacle: Obstacle) {
    super(obstacle);
  }
}

/** What `piecesOf` threw. Any other error is thrown on. */
export function obstacleIn(error: unknown): Obstacle {
  if (error instanceof ReadFailure) return error.obstacle;
  throw error;
}

/** A text in short pieces, with its byte-order mark. A file is never in memory whole. */
export async function* piecesOf(
  input: File | string,
  encoding: TextEncoding,
): AsyncGenerator<Piece> {
  if (typeof input === "string") {
    for (let at = 0; at < input.length; at += PIECE) {
      yield { text: input.slice(at, at + PIECE), share: at / input.length };
    }
  } else {
    yield* piecesOfFile(input, encoding);
  }
}

async function* piecesOfFile(file: File, encoding: TextEncoding): AsyncGenerator<Piece> {
  let obstacle: Obstacle = "unreadable";
  try {
    const start = new Uint8Array(await file.slice(0, LONGEST_SIGNATURE).arrayBuffer());
    const startsWith = (signature: number[]) => signature.every((byte, at) => start[at] === byte);
    const isPacked = startsWith(GZIP);
    if (isPacked) obstacle = "badGzip";
    const archive = NOT_UNPACKED.find(([, signature]) => startsWith(signature));
    if (!archive) return yield* decoded(file, encoding, isPacked);
    [obstacle] = archive;
  } catch {
    // The browser's own error says less than the obstacle does.
  }
  throw new ReadFailure(obstacle);
}

async function* decoded(file: File, encoding: TextEncoding, isPacked: boolean) {
  let at = 0;
  const stored = new ReadableStream<Uint8Array<ArrayBuffer>>({
    async pull(controller) {
      if (at >= file.size) return controller.close();
      const slice = file.slice(at, at + (isPacked ? PACKED_PIECE : READ));
      controller.enqueue(new Uint8Array(await slice.arrayBuffer()));
      at += slice.size;
    },
  });
  const bytes = isPacked ? stored.pipeThrough(new DecompressionStream("gzip")) : stored;
  const reader = bytes.getReader();
  let read = await reader.read();
  if (read.done) return;
  // A byte-order mark outranks the chosen encoding, and `ignoreBOM` leaves it in the text.
  const decoder = new TextDecoder(getBOMEncoding(read.value) ?? encoding, { ignoreBOM: true });
  for (let done = 0; !read.done; read = await reader.read()) {
    for (let start = 0; start < read.value.length; start += PIECE) {
      const piece = read.value.subarray(start, start + PIECE);
      done = isPacked ? at : done + piece.length;
      yield { text: decoder.decode(piece, { stream: true }), share: done / file.size };
    }
  }
  yield { text: decoder.decode(), share: 1 };
}

/** A text's start: all of it, or else a little over `length` characters. */
export async function textUpTo(length: number, input: File | string, encoding: TextEncoding) {
  let start = "";
  for await (const { text } of piecesOf(input, encoding)) {
    start += text;
    if (start.length > length) break;
  }
  return start;
}

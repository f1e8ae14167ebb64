// Generates the platformer's PNG and WAV files: node misc/examples/platformer/make_assets.mjs
// A project does not need this script. Edit its files in any paint program or audio editor.
import { writeFileSync } from "node:fs";
import { crc32, deflateSync } from "node:zlib";

const writeAsset = (name, ...parts) =>
  writeFileSync(`${import.meta.dirname}/data/${name}`, Buffer.concat(parts));

// A repeatable pseudorandom number from 0 to 1.
function hashPoint(x, y) {
  return crc32(Buffer.from(String(crc32(`${x},${y}`)))) / 2 ** 32;
}

// ---- Images ----

// getColor(x, y) returns 0xRRGGBB, or undefined for a transparent pixel.
function writePng(name, width, height, getColor) {
  const stride = 1 + 4 * width; // Each row starts with its filter type, 0.
  const rows = Buffer.alloc(stride * height);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const color = getColor(x, y);
      rows.writeUInt32BE(color === undefined ? 0 : color * 256 + 255, y * stride + 1 + 4 * x);
    }
  }
  const encode32 = (value) => Buffer.from(Uint32Array.of(value).buffer).reverse();
  const makeChunk = (type, ...parts) => {
    const body = Buffer.concat([Buffer.from(type), ...parts]);
    return Buffer.concat([encode32(body.length - 4), body, encode32(crc32(body))]);
  };
  writeAsset(
    name,
    Buffer.from("\x89PNG\r\n\x1a\n", "latin1"),
    makeChunk("IHDR", encode32(width), encode32(height), Buffer.of(8, 6, 0, 0, 0)), // 8-bit RGBA.
    makeChunk("IDAT", deflateSync(rows, { level: 9 })),
    makeChunk("IEND"),
  );
}

const PALETTE = {
  k: 0x231a33, o: 0xf5883b, O: 0xc4562d, w: 0xfff4e0, y: 0xffd95c, Y: 0xd9932f, r: 0xf0506e,
  R: 0xb33158, l: 0xb5e36b, g: 0x5fb85a, G: 0x2f7d57, s: 0xdfe6f5, S: 0x8b93b8, b: 0x7a4b47,
  B: 0x5e3a42, t: 0x96624f,
};
const TILE_SIZE = 16;

// A sprite is a function from (x, y) to a palette letter, or to nothing.
function parseSprite(left, top, text) {
  const rows = text.trim().split(/\s+/);
  return (x, y) => rows[y - top]?.[x - left]?.replace(".", "");
}
const stackSprites = (...layers) => (x, y) => layers.map((layer) => layer(x, y)).find(Boolean);
const addOutline = (sprite) => (x, y) =>
  sprite(x, y) ||
  ((sprite(x - 1, y) || sprite(x + 1, y) || sprite(x, y - 1) || sprite(x, y + 1)) && "k");

const FOX_BODY = `
  .O....O...
  .oO..Oo...
  .oooooo...
  oooooooo..
  oookoook..
  oookoookok
  Owwwwwwww.
  .rrrrrr...
  .Roowwo...
  .ooowwo...
  .Ooowwo...`;
const FOX_TAILS = ["ww.... woo... .ooo.. .Oooo. ..OOoo", "...... ...... wwoo.. woooo. .OOOoo"];
const FOX_LEGS = {
  standing: "..O..O... ..B..B...",
  reaching: "BO....OB. .........",
  landing: ".OO...O.. .B.....B.",
  passing: "...OO.... ...BB....",
};
const makeFox = (bob, tail, legs) =>
  addOutline(
    stackSprites(
      parseSprite(5, 3 + bob, FOX_BODY),
      parseSprite(1, 8 + bob, FOX_TAILS[tail]),
      parseSprite(5, 14 + Math.min(bob, 0), FOX_LEGS[legs]),
    ),
  );

const makeCoin = (halfWidth) =>
  addOutline((x, y) => {
    const [u, v] = [(x - 7.5) / halfWidth, (y - 7.5) / 5];
    const radius = Math.hypot(u, v);
    const isHighlight = u < -0.1 && v < -0.1 && radius > 0.45 && radius < 0.8;
    return radius < 1 && (isHighlight ? "w" : radius > 0.7 && u + v > 0 ? "Y" : "y");
  });

const makeFlag = (frame) =>
  addOutline((x, y) => {
    const wave = Math.round(Math.sin(x * 0.6 - (frame * Math.PI) / 2) * Math.min(1, (x - 3) / 5));
    const [u, v] = [x - 3, y - 2 - wave];
    if (x === 2 && y > 0) return y === 1 ? "y" : "s";
    return u >= 0 && u < 12 && v >= 0 && v < 6 && ((Math.floor(u / 2) + (v >> 1)) % 2 ? "r" : "w");
  });

const LANTERN = "..SS.. .SSSS. SSSSSS .1221. .1221. .1111. .SSSS. ..tb.. ..tb.. ..tb.. ..tb.. .ttbb.";
const makeLantern = (glass, flame) =>
  addOutline(parseSprite(5, 4, LANTERN.replaceAll("1", glass).replaceAll("2", flame)));

const SPIKES = addOutline((x, y) => {
  const offset = (x % 8) - 3;
  return y >= 7 + Math.abs(offset) * 2.6 && (offset <= 0 ? "s" : "S");
});

function getBushPixel(x, y) {
  const lobes = [[4, 13, 4], [8, 11, 5], [12, 14, 3.6]];
  const isInside = (u, v) => lobes.some(([cx, cy, r]) => Math.hypot(u - cx + 0.5, v - cy) < r);
  const isLit = !isInside(x - 1, y - 2) || hashPoint(x, y) < 0.12;
  return isInside(x, y) && (isLit ? "g" : "G");
}

const FLOWERS = parseSprite(2, 10, `
  .w..........
  wyw......r..
  .w......ryr.
  .g...g...r..
  .gg..g.g.g..
  .g..gg.g.g..`);

// Bits 0 to 3 of `mask` tell whether the top, right, bottom and left sides are exposed.
const makeGround = (mask) => (x, y) => {
  const distances = [y, 15 - x, 15 - y, x].map((distance, side) => (mask >> side & 1 ? distance : 99));
  const [top, right, bottom, left] = distances;
  const corner = Math.min(top, bottom) + Math.min(left, right);
  const grassDepth = 4 + [0, 1, 1, 0, 0, 1, 2, 1, 0, 0, 1, 0, 1, 2, 1, 0][x];
  if (corner < 2) return undefined;
  if (corner === 2 || Math.min(...distances) === 0) return top < 3 && corner > 2 ? "l" : "k";
  if (top <= grassDepth + 1) return top < 2 ? "l" : top < grassDepth ? "g" : top === grassDepth ? "G" : "B";
  if (right < 3 || bottom < 3) return "B";
  const speckle = hashPoint((x + (y & 1)) >> 1, y);
  return left === 1 || speckle < 0.04 ? "t" : speckle > 0.93 ? "B" : "b";
};

// In the order of the Sprite enum in code/game.c.
const SPRITES = [
  makeFox(0, 0, "standing"), makeFox(1, 1, "standing"),
  makeFox(-1, 1, "reaching"), makeFox(0, 1, "landing"), makeFox(0, 0, "passing"), makeFox(-1, 0, "landing"),
  makeFox(-1, 1, "passing"), makeFox(-1, 0, "reaching"),
  ...[5, 3.2, 1.2, 3.2].map(makeCoin),
  ...[0, 1, 2, 3].map(makeFlag),
  ...Array.from({ length: 16 }, (_, mask) => makeGround(mask)),
  SPIKES, getBushPixel, FLOWERS, makeLantern("B", "k"), makeLantern("y", "w"),
];
writePng("sprites.png", 8 * TILE_SIZE, 5 * TILE_SIZE, (x, y) => {
  const sprite = SPRITES[8 * Math.floor(y / TILE_SIZE) + Math.floor(x / TILE_SIZE)];
  return PALETTE[sprite?.(x % TILE_SIZE, y % TILE_SIZE)];
});

// The background's three layers, one below another. The last two repeat horizontally.
const [WIDTH, HEIGHT] = [320, 180];
const getWave = (x, cycles, phase) => Math.sin((2 * Math.PI * cycles * x) / WIDTH + phase);

function getSkyColor(x, y) {
  const BANDS = [0x2a2357, 0x3b2c6b, 0x55357d, 0x78418a, 0xa24f8e, 0xcc648b, 0xea8585, 0xf9ab86];
  const BAYER = [0, 0.5, 0.75, 0.25]; // Ordered dithering between the bands.
  if (Math.hypot(x - 232, y - 92) < 20) return 0xffe3a8;
  if (y > 18 && hashPoint(x, y) < (70 - y) / 9000) return 0xd9d2f5;
  const band = Math.floor(y / 16 + 0.4 * BAYER[(x & 1) + 2 * (y & 1)]);
  return BANDS[Math.min(band, BANDS.length - 1)];
}

function getMountainColor(x, y) {
  const getRidge = (u) => 92 + 22 * Math.abs(getWave(u, 1.5, 0.4)) + 9 * Math.abs(getWave(u, 4, 1));
  if (y < getRidge(x)) return undefined;
  return y < getRidge(x - 4) ? 0x9a66a3 : 0x76549a;
}

function getForestColor(x, y) {
  const getHill = (u) => 146 + 6 * getWave(u, 2, 0) + 3 * getWave(u, 5, 2);
  const isTree = (index) => {
    const seed = hashPoint((index + 32) % 32, 1);
    const center = 10 * index + Math.round(6 * seed);
    const depth = y - Math.round(getHill(center) - 8 - 22 * hashPoint((index + 32) % 32, 2));
    return seed < 0.8 && depth >= 0 && Math.abs(x - center) <= Math.min(8, depth / 5 + (depth % 5) / 2);
  };
  const nearest = Math.floor(x / 10);
  return y > getHill(x) || [-1, 0, 1].some((i) => isTree(nearest + i)) ? 0x45407c : undefined;
}

writePng("background.png", WIDTH, 3 * HEIGHT, (x, y) =>
  [getSkyColor, getMountainColor, getForestColor][Math.floor(y / HEIGHT)](x, y % HEIGHT),
);

// ---- Sounds: 8-bit mono, to keep the files small ----

const SAMPLE_RATE = 16000;

// A note is {start, seconds, key, level}, with a MIDI key number. `slide` is in semitones, and
// `harmonics` has the amplitude of each harmonic. Without it, the note is noise.
// A note that passes the end of the file wraps around to its start, so a loop has no seam.
function writeWav(name, seconds, notes) {
  const mix = new Float64Array(Math.round(seconds * SAMPLE_RATE));
  for (const { start = 0, seconds, key, level = 1, slide = 0, harmonics } of notes) {
    const count = Math.round(seconds * SAMPLE_RATE);
    for (let i = 0, phase = 0; i < count; i++) {
      const hertz = 440 * 2 ** ((key + (slide * i) / count - 69) / 12);
      phase += hertz / SAMPLE_RATE;
      const addHarmonic = (sum, amplitude, index) =>
        sum + ((index + 1) * hertz < SAMPLE_RATE / 2) * amplitude * Math.sin(2 * Math.PI * (index + 1) * phase);
      const wave = harmonics?.reduce(addHarmonic, 0) ?? 2 * hashPoint(Math.floor(phase), key) - 1;
      const envelope = Math.min(1, i / 40) * (1 - i / count) ** 1.5;
      mix[(Math.round(start * SAMPLE_RATE) + i) % mix.length] += level * envelope * wave;
    }
  }
  const peak = mix.reduce((largest, value) => Math.max(largest, Math.abs(value)), 0);
  const encode32 = (...values) => Buffer.from(Uint32Array.from(values).buffer);
  const [PCM_MONO, ONE_BYTE_8_BITS] = [1 | (1 << 16), 1 | (8 << 16)];
  writeAsset(
    name,
    Buffer.from("RIFF"), encode32(36 + mix.length), Buffer.from("WAVEfmt "),
    encode32(16, PCM_MONO, SAMPLE_RATE, SAMPLE_RATE, ONE_BYTE_8_BITS),
    Buffer.from("data"), encode32(mix.length),
    Uint8Array.from(mix, (value) => Math.round(128 + (120 * value) / peak)),
  );
}

const SQUARE = [1, 0, 1 / 3, 0, 1 / 5, 0, 1 / 7];
const BELL = [1, 0.4, 0.15, 0.1];
const TRIANGLE = [1, 0.2, -1 / 9, 0, 1 / 25];
const makeArpeggio = (keys, interval, seconds, harmonics) =>
  keys.map((key, i) => ({ start: i * interval, seconds, key, harmonics }));

writeWav("jump.wav", 0.16, [{ seconds: 0.16, key: 60, slide: 19, harmonics: SQUARE }]);
writeWav("coin.wav", 0.3, makeArpeggio([84, 91], 0.06, 0.24, BELL));
writeWav("hurt.wav", 0.4, [
  { seconds: 0.4, key: 64, slide: -26, harmonics: SQUARE },
  { seconds: 0.15, key: 100 },
]);
writeWav("goal.wav", 1.1, makeArpeggio([72, 76, 79, 84, 88, 91], 0.09, 0.65, BELL));

// Eight bars of eighth notes. In the melody, "-" holds the previous note.
const EIGHTH_SECONDS = 0.22;
const BARS = [
  [[48, 64, 67, 72], "76 - 79 76 74 72 - 67"],
  [[45, 64, 69, 72], "69 72 76 - 74 - 72 -"],
  [[41, 65, 69, 72], "77 - 81 77 76 74 - 72"],
  [[43, 62, 67, 71], "74 - - 71 67 69 71 74"],
  [[48, 64, 67, 72], "76 - 79 76 84 - 83 79"],
  [[45, 64, 69, 72], "81 - 76 - 79 76 72 -"],
  [[41, 65, 69, 72], "69 72 77 - 76 - 72 69"],
  [[43, 62, 67, 71], "74 - 79 - 71 - 74 -"],
];
const music = BARS.flatMap(([[root, ...chord], melody], bar) =>
  melody.split(" ").flatMap((key, i, keys) => {
    const start = (8 * bar + i) * EIGHTH_SECONDS;
    const isOnBeat = i % 2 === 0;
    return [
      key !== "-" && { seconds: keys[i + 1] === "-" ? 0.7 : 0.35, key: Number(key), harmonics: BELL },
      { seconds: 0.2, key: chord[[0, 1, 2, 1][i % 4]], level: 0.25, harmonics: SQUARE },
      isOnBeat && { seconds: 0.42, key: root + (i % 4 ? 7 : 0), harmonics: TRIANGLE },
      i % 4 === 0 && { seconds: 0.1, key: 50, slide: -20, level: 0.8, harmonics: [1] },
      { seconds: i % 4 === 2 ? 0.1 : 0.03, key: 120, level: i % 4 === 2 ? 0.35 : 0.12 },
    ].filter(Boolean).map((note) => ({ start, ...note }));
  }),
);
writeWav("music.wav", 8 * BARS.length * EIGHTH_SECONDS, music);

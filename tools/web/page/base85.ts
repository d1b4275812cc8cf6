// Bytes as text that can stand in HTML: five characters for four bytes. Base64 takes a third
// more than the bytes, and with the phone's fonts that would put the page over 3 MB.

const FIRST = "(".charCodeAt(0);
/** Left out, so that the text cannot begin a tag. */
const GAP = "<".charCodeAt(0);

/** The text ends with the count of the zeros that filled the last four bytes. */
export function encodeBase85(bytes: Uint8Array): string {
    const words = new Uint32Array(Math.ceil(bytes.length / 4));
    new Uint8Array(words.buffer).set(bytes);
    const codes = new Uint8Array(5 * words.length);
    words.forEach((word, index) => {
        for (let place = 4; place >= 0; place--, word = Math.floor(word / 85)) {
            const code = FIRST + (word % 85);
            codes[5 * index + place] = code < GAP ? code : code + 1;
        }
    });
    return new TextDecoder().decode(codes) + String(words.byteLength - bytes.length);
}

export function decodeBase85(text: string): Uint8Array<ArrayBuffer> {
    const words = new Uint32Array(Math.floor(text.length / 5));
    for (let index = 0; index < words.length; index++) {
        let word = 0;
        for (let place = 0; place < 5; place++) {
            const code = text.charCodeAt(5 * index + place);
            word = word * 85 + code - FIRST - (code > GAP ? 1 : 0);
        }
        words[index] = word;
    }
    return new Uint8Array(words.buffer, 0, words.byteLength - Number(text.at(-1)));
}

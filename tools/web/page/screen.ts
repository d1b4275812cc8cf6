// Shows the phone's screen, or a part of it, on a canvas of any size.
import type { Picture } from "./program";

export type Area = [x: number, y: number, width: number, height: number];

/** The two tones of a 1-bit screen, as in the desktop's window. */
const LCD_INK = "#232d20",
    LCD_PAPER = "#aec09a";

export class Screen {
    private readonly source = document.createElement("canvas");
    private sourceZoom = 1;
    private isMonochrome = false;
    /** The part to show, in the phone's pixels; by default all. */
    area?: Area;
    /** The display's pixels for each of the phone's, rounded up. */
    zoom = 1;

    constructor(
        readonly canvas: HTMLCanvasElement,
        private readonly onZoom?: () => void,
    ) {
        this.clear();
        new ResizeObserver(() => this.paint()).observe(canvas);
    }

    show({ pixels, width, height, zoom }: Picture, isMonochrome = false): void {
        if (this.source.width !== width || this.source.height !== height)
            Object.assign(this.source, { width, height });
        this.source.getContext("2d")?.putImageData(new ImageData(pixels, width, height), 0, 0);
        this.sourceZoom = zoom;
        this.isMonochrome = isMonochrome && zoom === 1;
        this.paint();
    }

    clear(): void {
        this.source.width = 0;
        this.canvas.getContext("2d")?.reset();
    }

    /** The phone's pixel under a point of the page. It may lie off the screen. */
    pointAt({ clientX, clientY }: PointerEvent): [number, number] {
        const [x, y, width, height] = this.shownArea();
        const box = this.canvas.getBoundingClientRect();
        const scale = this.scale();
        return [
            Math.floor(x + width / 2 + (clientX - box.x - box.width / 2) / scale),
            Math.floor(y + height / 2 + (clientY - box.y - box.height / 2) / scale),
        ];
    }

    private shownArea(): Area {
        return (
            this.area ?? [
                0,
                0,
                this.source.width / this.sourceZoom,
                this.source.height / this.sourceZoom,
            ]
        );
    }

    /** The style sheet centres the picture in the canvas's box, as large as it fits. */
    private scale(): number {
        const [, , width, height] = this.shownArea();
        return Math.min(this.canvas.clientWidth / width, this.canvas.clientHeight / height);
    }

    /** Enlarges by a whole number, and leaves the browser to smooth away the rest. So all pixels
     * look sharp and of one size, whatever the scale. */
    private paint(): void {
        const context = this.canvas.getContext("2d");
        if (!context || this.source.width === 0 || this.canvas.clientWidth === 0) return;
        const zoom = Math.max(Math.ceil(this.scale() * devicePixelRatio - 0.01), 1);
        const area = this.shownArea();
        const width = area[2] * zoom,
            height = area[3] * zoom;
        if (this.canvas.width !== width || this.canvas.height !== height)
            Object.assign(this.canvas, { width, height });
        context.imageSmoothingEnabled = false;
        context.globalCompositeOperation = "copy";
        context.drawImage(
            this.source,
            ...(area.map((value) => value * this.sourceZoom) as Area),
            0,
            0,
            width,
            height,
        );
        for (const [operation, color] of this.isMonochrome
            ? ([
                  ["darken", LCD_PAPER],
                  ["lighten", LCD_INK],
              ] as const)
            : []) {
            Object.assign(context, { globalCompositeOperation: operation, fillStyle: color });
            context.fillRect(0, 0, width, height);
        }
        if (zoom !== this.zoom) {
            this.zoom = zoom;
            this.onZoom?.();
        }
    }
}

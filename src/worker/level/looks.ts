import type { Material, Texture, TextureInfo } from "@gltf-transform/core";
import { type Diagnostic, startOf, warningAt } from "../../formats/diagnostic.ts";
import type { Triple } from "../../schema/param.ts";
import type { Look, Picture } from "./scenery.ts";

/** A larger picture holds up the page as it goes to the GPU, px. */
const LARGEST_PICTURE = 2048;
const NEAREST = 9728;
const NO_MATERIAL: Look = {
  name: "",
  blank: true,
  color: [1, 1, 1],
  emissive: [0, 0, 0],
  opacity: 1,
  blended: false,
  alphaCutoff: 0,
  doubleSided: true,
  unlit: false,
};

async function decode(texture: Texture): Promise<ImageBitmap | undefined> {
  const bytes = texture.getImage();
  if (!bytes) return undefined;
  const raw: ImageBitmapOptions = { premultiplyAlpha: "none", colorSpaceConversion: "none" };
  const image = await createImageBitmap(new Blob([bytes.slice()]), raw).catch(() => undefined);
  const shrink = image ? LARGEST_PICTURE / Math.max(image.width, image.height) : 1;
  if (!image || shrink >= 1) return image;
  const [resizeWidth, resizeHeight] = [image.width, image.height].map((side) => Math.ceil(shrink * side));
  return createImageBitmap(image, { ...raw, resizeWidth, resizeHeight, resizeQuality: "medium" }).finally(
    () => image.close(),
  );
}

function meanOf(image: ImageBitmap): Triple {
  const context = new OffscreenCanvas(1, 1).getContext("2d", { willReadFrequently: true });
  if (!context) return [1, 1, 1];
  context.imageSmoothingQuality = "high";
  context.drawImage(image, 0, 0, 1, 1);
  const [red, green, blue] = context.getImageData(0, 0, 1, 1).data;
  return [red / 255, green / 255, blue / 255];
}

/** Turns a file's materials into looks, and decodes each of their pictures once. */
export class Looks {
  readonly looks: Look[] = [];
  readonly pictures: Picture[] = [];
  /** Those that the browser cannot decode. */
  private readonly unreadable = new Set<Texture>();
  private readonly indices = new Map<Material | null, number>();
  private readonly images = new Map<Texture, ImageBitmap | undefined>();

  /** Of a material's look, in `looks`. */
  async indexOf(material: Material | null): Promise<number> {
    const index =
      this.indices.get(material) ?? this.looks.push(material ? await this.lookOf(material) : NO_MATERIAL) - 1;
    this.indices.set(material, index);
    return index;
  }

  warningsFor(file: string): Diagnostic[] {
    const { size } = this.unreadable;
    const message = `${size} of its textures cannot be shown; export them as PNG, JPEG or WebP`;
    return size > 0 ? [warningAt(startOf(file), message)] : [];
  }

  private async lookOf(material: Material): Promise<Look> {
    const [red, green, blue, opacity] = material.getBaseColorFactor();
    const [texture, sampler] = [material.getBaseColorTexture(), material.getBaseColorTextureInfo()];
    // Without its picture, the glow would cover the whole material.
    const emissive: Triple = material.getEmissiveTexture() ? [0, 0, 0] : material.getEmissiveFactor();
    return {
      name: material.getName(),
      color: [red, green, blue],
      emissive,
      opacity,
      blended: material.getAlphaMode() === "BLEND",
      alphaCutoff: material.getAlphaMode() === "MASK" ? material.getAlphaCutoff() : 0,
      doubleSided: material.getDoubleSided(),
      unlit: material.getExtension("KHR_materials_unlit") !== null,
      picture: texture && sampler ? await this.pictureOf(texture, sampler) : undefined,
    };
  }

  private async pictureOf(texture: Texture, sampler: TextureInfo): Promise<number | undefined> {
    if (!this.images.has(texture)) this.images.set(texture, await decode(texture));
    const image = this.images.get(texture);
    if (!image) {
      // The reader has warned of those that are not in the file.
      if (texture.getImage()) this.unreadable.add(texture);
      return undefined;
    }
    const wrap = [sampler.getWrapS(), sampler.getWrapT()] as const;
    const crisp = sampler.getMagFilter() === NEAREST;
    const known = this.pictures.findIndex(
      (other) => other.image === image && other.crisp === crisp && other.wrap.join() === wrap.join(),
    );
    return known >= 0 ? known : this.pictures.push({ image, mean: meanOf(image), wrap, crisp }) - 1;
  }
}

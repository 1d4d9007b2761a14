/** GLSL. Shaders encode each corner's colour, and not each pixel's, which software rendering would feel. */
export const TO_SRGB = /* glsl */ `
  vec3 toSrgb(vec3 linear) {
    return 1.055 * pow(linear, vec3(1.0 / 2.4)) - 0.055;
  }`;

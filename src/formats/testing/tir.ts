/** A made-up tire with round numbers. */
export const SAMPLE_TIR = `[UNITS]
FORCE = 'newton'
MASS = 'kg'
[SHAPE]
{radial width}
 1.0 0.0
[INERTIA]
MASS = 9.5 $ the same key as above
[VERTICAL]
FNOMIN = 2.0e+003
!FNOMIN = 1
[VERTICAL_FORCE_RANGE]
FZMAX = 9000
[SCALING_COEFFICIENTS]
LFZO = 2
LMUY = 0.9
[LONGITUDINAL_COEFFICIENTS]
PCX1 = 1.6
PDX1 = 1.08
PKX1 = 20
[LATERAL_COEFFICIENTS]
PCY1 = 1.25
PDY1 = -1.0
PDY2 = 0.1
PEY1 = -0.5
PKY1 = -18
PKY2 = 1
`;

package dev.hotwork.solver.internal;

/** A tunable number or switch, with its name, default, range and unit. */
public enum Parameter {
    COMPLIANCE("compliance", 0.01, 0, 1, "mm per unit of stress"),
    MAX_STRESS("maxStress", 1000, 1, 1e6, ""),
    STRESS_RADIUS("stressRadius", 1.5, 0.05, 20, "patch widths"),
    ANVIL_STRESS("anvilStress", 0.5, 0, 1, ""),
    STRESS_ITERATIONS("stressIterations", Kind.WHOLE, 3, 0, 100, ""),
    STRESS_DIFFUSION_RATE("stressDiffusionRate", 0.3, 0, 10, ""),
    STRESS_TIME_STEP("stressTimeStep", 1, 0, 10, ""),
    YIELD_STRESS("yieldStress", 50, 0, 1e6, ""),
    STRAIN_SOFTENING("strainSoftening", 0.1, 0, 1, ""),
    SURFACE_RELEASE("surfaceRelease", 0.02, 0, 1, ""),
    VOLUME_CONSERVATION("volumeConservation", 1, 0, 1, ""),
    VOLUME_CORRECTION("volumeCorrection", Kind.SWITCH, 1, 0, 1, ""),
    MIN_PLASTICITY("minPlasticity", 0.1, 0.06, 1, ""),
    MIN_THICKNESS("minThickness", 0.5, 0.001, 1000, "mm"),
    BLOW_EFFICIENCY("blowEfficiency", 0.85, 0, 1, ""),
    AMBIENT_TEMPERATURE("ambientTemperature", 20, -200, 1000, "C"),
    EMISSIVITY("emissivity", 0.8, 0, 1, ""),
    CONVECTION("convection", 20, 0, 1e5, "W/m2K");

    /** Which values a parameter takes. A switch is held as 0 or 1. */
    public enum Kind {
        NUMBER,
        WHOLE,
        SWITCH
    }

    private final String key;
    private final Kind kind;
    private final double byDefault;
    private final double least;
    private final double most;
    private final String unit;

    Parameter(String key, double byDefault, double least, double most, String unit) {
        this(key, Kind.NUMBER, byDefault, least, most, unit);
    }

    Parameter(String key, Kind kind, double byDefault, double least, double most, String unit) {
        this.key = key;
        this.kind = kind;
        this.byDefault = byDefault;
        this.least = least;
        this.most = most;
        this.unit = unit;
    }

    public String key() {
        return key;
    }

    public Kind kind() {
        return kind;
    }

    public double byDefault() {
        return byDefault;
    }

    public double check(double value) {
        Checks.within(key, value, least, most, unit);
        if (kind != Kind.NUMBER && value != Math.rint(value)) {
            throw new IllegalArgumentException(key + " must be a whole number, and is " + Checks.show(value));
        }
        return value;
    }
}

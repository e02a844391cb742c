package dev.accord.internal.conformance.fabric;

/** Something that a case needs of its endpoints. A provider that does not offer it is unsupported, not failed. */
enum Need {
    MSG,
    RMA,
    /** Messages keep their order. */
    ORDER,
    /** A transfer completes only when its target has dealt with it. */
    DELIVERY_COMPLETE,
    /** A counter is bound for every kind of transfer. */
    COUNTER,
    /** The source's endpoint and counter are for an accelerator. */
    XPU
}

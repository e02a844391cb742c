package dev.accord.internal.reference.fabric;

/** An object under a domain. */
abstract class Child extends Resource {
    final ReferenceDomain domain;

    Child(ReferenceDomain domain) {
        this.domain = domain;
    }
}

package dev.accord.internal.model;

/** What a spec file holds at its top level. */
public sealed interface Declaration extends Element
        permits DeclaredType,
                Constant,
                Function,
                Setup,
                Question,
                Table,
                Profile,
                Definition,
                Header,
                Acknowledgement,
                Source,
                Omission {}

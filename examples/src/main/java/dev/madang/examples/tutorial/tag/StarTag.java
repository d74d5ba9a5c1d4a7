package dev.madang.examples.tutorial.tag;

import dev.madang.app.*;

public final class StarTag extends Game<Yard> {
    StarTag() {
        super(Yard.class);
    }

    @Override
    protected Views views() {
        return new YardViews();
    }

    public static void main(String[] args) {
        new StarTag().run(args);
    }
}

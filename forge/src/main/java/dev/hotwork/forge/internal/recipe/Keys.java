package dev.hotwork.forge.internal.recipe;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import java.util.stream.Stream;

/** The keys of one kind of map in a recipe. The readers know of no others, and the schema lists these. */
record Keys(List<Key> keys, List<List<String>> choices) implements Form {
    static final Keys NONE = new Keys(List.of(), List.of());

    record Key(String name, Form form, String meaning, boolean required) {}

    Keys may(String name, Form form, String meaning) {
        return and(new Keys(List.of(new Key(name, form, meaning, false)), List.of()));
    }

    Keys must(String name, Form form, String meaning) {
        return and(new Keys(List.of(new Key(name, form, meaning, true)), List.of()));
    }

    /** Exactly one of these keys must be given. */
    Keys oneOf(String... names) {
        return and(new Keys(List.of(), List.of(List.of(names))));
    }

    /** Exactly one of all its keys must be given. */
    Keys justOne() {
        return and(new Keys(List.of(), List.of(names())));
    }

    Keys and(Keys more) {
        return new Keys(
                Stream.concat(keys.stream(), more.keys.stream()).toList(),
                Stream.concat(choices.stream(), more.choices.stream()).toList());
    }

    List<String> names() {
        return keys.stream().map(Key::name).toList();
    }

    @Override
    public ObjectNode json() {
        ObjectNode json = Form.typed("object");
        for (Key key : keys) {
            ObjectNode value = Form.object();
            if (!key.meaning.isEmpty()) {
                value.put("description", key.meaning);
            }
            json.withObjectProperty("properties").set(key.name, value.setAll(key.form.json()));
            if (key.required) {
                json.withArrayProperty("required").add(key.name);
            }
        }
        for (List<String> choice : choices) {
            if (choice.size() == keys.size()) {
                json.put("minProperties", 1).put("maxProperties", 1);
            } else {
                ArrayNode one = json.withArrayProperty("allOf").addObject().putArray("oneOf");
                choice.forEach(name -> one.addObject().putArray("required").add(name));
            }
        }
        return json.put("additionalProperties", false);
    }

    /** For keys that people take for names, so that editors too accept them in any letter case. */
    Form inAnyCase() {
        return () -> {
            ObjectNode json = json();
            keys.forEach(key -> json.withObjectProperty("patternProperties")
                    .set("^" + Form.anyCase(key.name, "") + "$", key.form.json()));
            return json;
        };
    }
}

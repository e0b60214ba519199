package dev.morris.cli.render;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.jr.ob.JacksonJrExtension;
import com.fasterxml.jackson.jr.ob.api.ExtensionContext;
import com.fasterxml.jackson.jr.ob.api.ReaderWriterModifier;
import com.fasterxml.jackson.jr.ob.api.ReaderWriterProvider;
import com.fasterxml.jackson.jr.ob.api.ValueWriter;
import com.fasterxml.jackson.jr.ob.impl.JSONWriter;
import com.fasterxml.jackson.jr.ob.impl.POJODefinition;
import dev.morris.rules.Move;
import dev.morris.rules.Position;
import dev.morris.rules.Side;
import dev.morris.rules.Variant;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.reflect.RecordComponent;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Teaches jackson-jr the conventions that {@link Json} lists. */
final class JsonMapping extends JacksonJrExtension {
    private static final Set<Class<?>> OWN_TYPES =
            Set.of(Move.class, Position.class, Variant.class, Side.class, Optional.class, OptionalInt.class);

    @Override
    protected void register(ExtensionContext context) {
        context.insertProvider(new ReaderWriterProvider() {
            @Override
            public @Nullable ValueWriter findValueWriter(JSONWriter writer, Class<?> type) {
                return writerOf(type);
            }
        });
        context.insertModifier(new ReaderWriterModifier() {
            /** The provider is not asked about a component that is an enum, as {@link Side} is. */
            @Override
            public @Nullable ValueWriter overrideStandardValueWriter(JSONWriter writer, Class<?> type, int typeId) {
                return writerOf(type);
            }

            @Override
            public POJODefinition pojoDefinitionForSerialization(JSONWriter writer, Class<?> type) {
                return keysOf(type);
            }
        });
    }

    /** A record's components and none of its other getters. A key that Java reserves is declared as in {@code switch_}. */
    private static POJODefinition keysOf(Class<?> record) {
        RecordComponent[] components = record.getRecordComponents();
        POJODefinition.Prop[] keys = new POJODefinition.Prop[components.length];
        for (int i = 0; i < keys.length; i++) {
            String name = components[i].getName();
            String key = name.endsWith("_") ? name.substring(0, name.length() - 1) : name;
            keys[i] = new POJODefinition.Prop(key, name, null, null, components[i].getAccessor(), null, null);
        }
        return new POJODefinition(record, keys, null);
    }

    private static @Nullable ValueWriter writerOf(Class<?> type) {
        return OWN_TYPES.contains(type) || Json.Entries.class.isAssignableFrom(type) ? new OwnType(type) : null;
    }

    private record OwnType(Class<?> valueType) implements ValueWriter {
        @Override
        public void writeValue(JSONWriter writer, JsonGenerator json, Object value) throws IOException {
            if (value instanceof Optional<?> optional) {
                writer.writeValue(optional.orElse(null));
            } else if (value instanceof OptionalInt number) {
                writer.writeValue(number.isPresent() ? number.getAsInt() : null);
            } else if (value instanceof Side side) {
                json.writeString(side == Side.WHITE ? "white" : "black");
            } else if (value instanceof Json.Entries entries) {
                json.writeStartObject();
                entries.forEach((key, text) -> writeEntry(json, key.toString(), text));
                json.writeEndObject();
            } else {
                json.writeString(value.toString());
            }
        }

        private static void writeEntry(JsonGenerator json, String key, String text) {
            try {
                json.writeStringField(key, text);
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
    }
}

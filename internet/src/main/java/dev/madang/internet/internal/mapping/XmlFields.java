package dev.madang.internet.internal.mapping;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.net.ProtocolException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javax.xml.parsers.ParserConfigurationException;
import javax.xml.parsers.SAXParserFactory;
import org.xml.sax.Attributes;
import org.xml.sax.SAXException;
import org.xml.sax.helpers.DefaultHandler;

/** The texts of a UPnP document, by the names of their elements, without prefixes. */
record XmlFields(Map<String, String> all, List<Map<String, String>> services) {
    /** Refuses a document with a DOCTYPE, so it has no entities and refers to nothing outside itself. */
    static XmlFields parse(String bytes) throws IOException {
        XmlFields fields = new XmlFields(new HashMap<>(), new ArrayList<>());
        try {
            SAXParserFactory factory = SAXParserFactory.newDefaultInstance();
            factory.setFeature("http://apache.org/xml/features/disallow-doctype-decl", true);
            factory.newSAXParser()
                    .parse(new ByteArrayInputStream(bytes.trim().getBytes(ISO_8859_1)), new Collector(fields));
        } catch (ParserConfigurationException | SAXException e) {
            throw new ProtocolException("The answer is not plain XML");
        }
        return fields;
    }

    /** Returns an element's text, which is empty if there is no such element. */
    String get(String name) {
        return all.getOrDefault(name, "");
    }

    private static final class Collector extends DefaultHandler {
        private final XmlFields fields;
        private final StringBuilder text = new StringBuilder();
        private Map<String, String> service = new HashMap<>();

        Collector(XmlFields fields) {
            this.fields = fields;
        }

        @Override
        public void startElement(String uri, String localName, String name, Attributes attributes) {
            text.setLength(0);
        }

        @Override
        public void characters(char[] characters, int start, int length) {
            text.append(characters, start, length);
        }

        @Override
        public void endElement(String uri, String localName, String name) {
            String plainName = name.substring(name.indexOf(':') + 1);
            String value = text.toString().strip();
            text.setLength(0);
            fields.all.put(plainName, value);
            service.put(plainName, value);
            if (plainName.equals("service")) {
                fields.services.add(service);
                service = new HashMap<>();
            }
        }
    }
}

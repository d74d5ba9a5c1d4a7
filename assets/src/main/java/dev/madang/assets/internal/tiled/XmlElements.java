package dev.madang.assets.internal.tiled;

import dev.madang.assets.AssetFile;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Objects;
import javax.xml.XMLConstants;
import javax.xml.parsers.ParserConfigurationException;
import javax.xml.parsers.SAXParser;
import javax.xml.parsers.SAXParserFactory;
import org.jspecify.annotations.Nullable;
import org.xml.sax.Attributes;
import org.xml.sax.Locator;
import org.xml.sax.SAXException;
import org.xml.sax.ext.DefaultHandler2;

/** Reads XML into elements. The DOCTYPE line of an old map is passed over, and nothing that it names is opened. */
final class XmlElements extends DefaultHandler2 {
    private record Open(Element element, StringBuilder text) {}

    private final AssetFile file;
    private final MapBudget elements;
    private final Deque<Open> open = new ArrayDeque<>();
    private @Nullable Locator locator;

    private XmlElements(AssetFile file, MapBudget elements) {
        this.file = file;
        this.elements = elements;
    }

    static Element read(AssetFile file, byte[] content, MapBudget elements) {
        XmlElements handler = new XmlElements(file, elements);
        Element document = new Element(file, "", 1);
        handler.open.push(new Open(document, new StringBuilder()));
        try {
            SAXParserFactory factory = SAXParserFactory.newDefaultInstance();
            factory.setFeature("http://apache.org/xml/features/nonvalidating/load-external-dtd", false);
            SAXParser parser = factory.newSAXParser();
            parser.setProperty(XMLConstants.ACCESS_EXTERNAL_DTD, "");
            parser.setProperty("http://xml.org/sax/properties/declaration-handler", handler);
            parser.parse(new ByteArrayInputStream(content), handler);
        } catch (SAXException | IOException e) {
            throw file.error("line " + handler.line() + ": the XML is damaged (" + e.getMessage() + ")", e);
        } catch (ParserConfigurationException e) {
            throw new IllegalStateException(e);
        }
        return document.children.get(0);
    }

    @Override
    public void setDocumentLocator(Locator locator) {
        this.locator = locator;
    }

    @Override
    public void startElement(String uri, String localName, String tag, Attributes attributes) {
        Open parent = open.element();
        Element element = new Element(file, tag, line());
        if (open.size() > MapFiles.MAX_DEPTH) {
            throw element.error("it nests deeper than the limit of " + MapFiles.MAX_DEPTH);
        }
        if (tag.equals("tile") && (parent.element.tag.equals("data") || parent.element.tag.equals("chunk"))) {
            // One element for each cell would cost too much, so they become the CSV that they stand for.
            parent.text
                    .append(Objects.requireNonNullElse(attributes.getValue("gid"), "0"))
                    .append(',');
        } else {
            elements.spend(1);
            for (int i = 0; i < attributes.getLength(); i++) {
                element.attributes.put(attributes.getQName(i), attributes.getValue(i));
            }
            parent.element.add(element);
        }
        open.push(new Open(element, new StringBuilder()));
    }

    @Override
    public void characters(char[] characters, int start, int length) {
        open.element().text.append(characters, start, length);
    }

    @Override
    public void endElement(String uri, String localName, String tag) {
        Open closed = open.pop();
        closed.element.text = closed.text.toString();
    }

    @Override
    public void internalEntityDecl(String name, String value) {
        skippedEntity(name);
    }

    @Override
    public void externalEntityDecl(String name, String publicId, String systemId) {
        skippedEntity(name);
    }

    @Override
    public void skippedEntity(String name) {
        throw file.error("line " + line() + ": XML entities, such as \"" + name + "\", are not supported");
    }

    @Override
    public void attributeDecl(String tag, String name, String type, String mode, String value) {
        throw file.error("line " + line() + ": a DTD inside the file is not supported");
    }

    private int line() {
        return locator == null ? 1 : Math.max(1, locator.getLineNumber());
    }
}

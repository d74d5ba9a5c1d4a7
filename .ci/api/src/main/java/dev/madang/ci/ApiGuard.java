package dev.madang.ci;

import static java.util.stream.Collectors.toSet;

import japicmp.cmp.JApiCmpArchive;
import japicmp.cmp.JarArchiveComparator;
import japicmp.cmp.JarArchiveComparatorOptions;
import japicmp.model.AccessModifier;
import japicmp.model.JApiClass;
import japicmp.model.JApiCompatibility;
import java.io.IOException;
import java.lang.module.ModuleDescriptor;
import java.lang.module.ModuleFinder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javassist.CtClass;
import javassist.CtConstructor;
import javassist.CtMember;
import javassist.CtMethod;
import javassist.Modifier;
import javassist.NotFoundException;

/**
 * Finds where the documented API breaks the release's, and fails unless the changelog has a step for each. The modules
 * are compared as one set of classes, so a type may move between them. japicmp judges types and members. Inheritance is
 * judged here, since japicmp takes an internal base class that has moved for a break.
 */
public final class ApiGuard {
    /** It is exported only because a game's generated code calls it, and that is written anew at each build. */
    private static final String PLUMBING_PACKAGE = "dev.madang.state.codec";

    private static final String GENERATED_SUFFIX = "_State";
    private static final Pattern ENGINE_TYPE_IN_SIGNATURE = Pattern.compile("(?<=L)dev/madang/[\\w/$]+");

    /** A name is a type's with its package, then any member's. A constructor is named as its type: World.World. */
    private final Map<String, Set<String>> breaksByName = new TreeMap<>();

    private final Map<String, JApiClass> classes = new HashMap<>();
    private final Set<String> documentedTypes = new LinkedHashSet<>();
    private final Set<String> exportedNow;

    private ApiGuard(Path released, Path current) throws IOException, NotFoundException {
        exportedNow = exportedToAll(current);
        Set<String> exportedThen = exportedToAll(released);
        for (JApiClass type : compare(released, current)) {
            classes.put(type.getFullyQualifiedName(), type);
            CtClass old = type.getOldClass().orElse(null);
            if (old != null && exportedThen.contains(old.getPackageName()) && isForGames(old)) {
                documentedTypes.add(old.getName());
            }
        }
        if (documentedTypes.isEmpty()) {
            throw new IllegalStateException("There is no API in " + released + "; delete it, and it is built again");
        }
        for (JApiClass type : classes.values()) {
            if (documentedTypes.contains(type.getFullyQualifiedName())) {
                check(type);
            }
        }
    }

    /** Takes the folder of the release's jars, that of today's, and the changelog. */
    public static void main(String[] args) throws IOException, NotFoundException {
        ApiGuard guard = new ApiGuard(Path.of(args[0]), Path.of(args[1]));
        String changelog = Files.readString(Path.of(args[2]));
        List<String> lacking = guard.breaksByName.keySet().stream()
                .filter(name -> !hasUpgradeStep(changelog, name))
                .toList();
        for (String name : lacking) {
            System.err.println("`" + name + "`: " + String.join(", ", guard.breaksByName.getOrDefault(name, Set.of()))
                    + "; undo that, or name it in a step under Unreleased, Upgrading in " + args[2]);
        }
        System.out.println("Documented types: " + guard.documentedTypes.size() + "; breaks: "
                + guard.breaksByName.size() + "; without an upgrade step: " + lacking.size());
        System.exit(lacking.isEmpty() ? 0 : 1);
    }

    /**
     * A step is a list item that has words of its own, and the name in backticks. The name may leave out the package, and
     * may end in parameters.
     */
    static boolean hasUpgradeStep(String changelog, String name) {
        String upgrading = section("### Upgrading", section("## Unreleased", changelog));
        String withoutPackage = name.replaceFirst("^([a-z]\\w*\\.)+", "");
        Pattern quoted =
                Pattern.compile("`(" + Pattern.quote(name) + "|" + Pattern.quote(withoutPackage) + ")(\\([^`]*\\))?`");
        return Pattern.compile("(?m)^- .*(\n +.*)*")
                .matcher(upgrading)
                .results()
                .map(step -> step.group())
                .filter(step -> step.replaceAll("`[^`]*`", "").chars().anyMatch(Character::isLetter))
                .anyMatch(step -> quoted.matcher(step).find());
    }

    /** Returns what follows a heading, up to the next one that is as high. */
    private static String section(String heading, String markdown) {
        Matcher section = Pattern.compile("(?ms)^" + heading + "$(.*?)(^#{1," + heading.indexOf(' ') + "} |\\z)")
                .matcher(markdown);
        return section.find() ? section.group(1) : "";
    }

    private void check(JApiClass type) {
        CtClass old = type.getOldClass().orElseThrow();
        CtClass now = type.getNewClass().orElse(null);
        if (now == null || !exportedNow.contains(now.getPackageName())) {
            note(old.getName(), now == null ? "removed" : "no longer exported");
            return;
        }
        incompatibilities(type).filter(what -> what.startsWith("class ")).forEach(what -> note(old.getName(), what));
        type.getConstructors().forEach(change -> checkMember(now, change, change.getOldConstructor()));
        checkMethodsAndFields(now, type);
        for (String ancestor : ancestors(old)) {
            JApiClass base = classes.get(ancestor);
            if (base != null && !documentedTypes.contains(ancestor)) {
                // Games reach the members of a hidden base class through this one.
                checkMethodsAndFields(now, base);
            } else if (!ancestors(now).contains(ancestor)) {
                note(old.getName(), "no longer a " + ancestor);
            }
        }
        checkAbstractMethods(old, now);
    }

    private void checkMethodsAndFields(CtClass owner, JApiClass declarer) {
        declarer.getMethods().forEach(change -> checkMember(owner, change, change.getOldMethod()));
        declarer.getFields().forEach(change -> checkMember(owner, change, change.getOldFieldOptional()));
    }

    private void checkMember(CtClass owner, JApiCompatibility change, Optional<? extends CtMember> released) {
        CtMember old = released.orElse(null);
        if (old == null || !isAccessible(old.getModifiers()) || namesInternalType(old)) {
            return;
        }
        String name = owner.getName() + "." + old.getName().replaceFirst(".*\\$", "");
        boolean isConstructor = old instanceof CtConstructor;
        // A member may move to a base class, or with one, so japicmp's word on a removal is not the last.
        incompatibilities(change)
                .filter(what -> isConstructor || !what.endsWith(" removed"))
                .forEach(what -> note(name, what));
        if (!isConstructor && members(owner).noneMatch(now -> standsIn(now, old))) {
            note(name, "removed or changed");
        }
    }

    private static boolean standsIn(CtMember now, CtMember old) {
        int lost = old.getModifiers() & ~now.getModifiers();
        int gained = now.getModifiers() & ~old.getModifiers();
        return now.getName().equals(old.getName())
                && now.getSignature().equals(old.getSignature())
                && isAccessible(now.getModifiers())
                && (lost & (Modifier.PUBLIC | Modifier.STATIC)) == 0
                && (gained & Modifier.STATIC) == 0
                && (!Modifier.isFinal(gained)
                        || Modifier.isFinal(old.getDeclaringClass().getModifiers()));
    }

    private void checkAbstractMethods(CtClass old, CtClass now) {
        Set<String> dutiesThen = duties(old).map(this::withoutInternalTypes).collect(toSet());
        Set<String> ancestorsThen = ancestors(old);
        for (CtMethod duty : duties(now).toList()) {
            String declarer = duty.getDeclaringClass().getName();
            boolean isNotedAtBase = documentedTypes.contains(declarer) && ancestorsThen.contains(declarer);
            if (isExtendable(old) && !isNotedAtBase && !dutiesThen.contains(withoutInternalTypes(duty))) {
                note(old.getName() + "." + duty.getName(), "a game must now supply it");
            }
        }
    }

    /** Returns the methods that a subclass must implement, or the elements that an annotation must be given. */
    private static Stream<CtMethod> duties(CtClass type) {
        return Stream.of(type.getMethods())
                .filter(method -> Modifier.isAbstract(method.getModifiers()))
                .filter(method -> method.getAttribute("AnnotationDefault") == null);
    }

    private boolean namesInternalType(CtMember member) {
        return ENGINE_TYPE_IN_SIGNATURE
                .matcher(member.getSignature() + member.getGenericSignature())
                .results()
                .anyMatch(type -> isInternal(type.group()));
    }

    private String withoutInternalTypes(CtMethod method) {
        return ENGINE_TYPE_IN_SIGNATURE
                .matcher(method.getName() + method.getSignature())
                .replaceAll(type -> isInternal(type.group()) ? "" : Matcher.quoteReplacement(type.group()));
    }

    private boolean isInternal(String slashedName) {
        return !documentedTypes.contains(slashedName.replace('/', '.'));
    }

    private void note(String binaryName, String what) {
        breaksByName
                .computeIfAbsent(binaryName.replace('$', '.'), name -> new LinkedHashSet<>())
                .add(what);
    }

    private static Stream<String> incompatibilities(JApiCompatibility element) {
        return element.getCompatibilityChanges().stream()
                .filter(change -> !change.isBinaryCompatible() || !change.isSourceCompatible())
                .map(change -> change.getType().name().toLowerCase(Locale.ROOT).replace('_', ' '));
    }

    /** Javassist's own list has only one of two methods that differ in their return type alone. */
    private static Stream<CtMember> members(CtClass type) {
        return lineage(type)
                .flatMap(each ->
                        Stream.concat(Stream.of(each.getDeclaredMethods()), Stream.of(each.getDeclaredFields())));
    }

    private static Set<String> ancestors(CtClass type) {
        return lineage(type).skip(1).map(CtClass::getName).collect(toSet());
    }

    /** Returns a type, and then all that it extends or implements. */
    private static Stream<CtClass> lineage(CtClass type) {
        try {
            Stream<CtClass> parents =
                    Stream.concat(Stream.ofNullable(type.getSuperclass()), Stream.of(type.getInterfaces()));
            return Stream.concat(Stream.of(type), parents.flatMap(ApiGuard::lineage));
        } catch (NotFoundException e) {
            throw new IllegalStateException(
                    type.getName()
                            + " has a base outside the engine and the JDK; add its jar to the class paths in compare",
                    e);
        }
    }

    private static boolean isForGames(CtClass type) throws NotFoundException {
        return isAccessible(type.getModifiers())
                && !type.getPackageName().equals(PLUMBING_PACKAGE)
                && !type.getName().endsWith(GENERATED_SUFFIX)
                && (type.getDeclaringClass() == null || isForGames(type.getDeclaringClass()));
    }

    private static boolean isExtendable(CtClass type) {
        return !Modifier.isFinal(type.getModifiers())
                && type.getAttribute("PermittedSubclasses") == null
                && (type.isInterface()
                        || Stream.of(type.getConstructors()).anyMatch(made -> isAccessible(made.getModifiers())));
    }

    private static boolean isAccessible(int modifiers) {
        return Modifier.isPublic(modifiers) || Modifier.isProtected(modifiers);
    }

    private static Set<String> exportedToAll(Path jars) {
        return ModuleFinder.of(jars).findAll().stream()
                .flatMap(module -> module.descriptor().exports().stream())
                .filter(export -> !export.isQualified())
                .map(ModuleDescriptor.Exports::source)
                .collect(toSet());
    }

    private static List<JApiClass> compare(Path released, Path current) throws IOException {
        JarArchiveComparatorOptions options = new JarArchiveComparatorOptions();
        options.setAccessModifier(AccessModifier.PRIVATE);
        // Internal classes extend those of libraries, which are not at hand.
        options.getIgnoreMissingClasses().setIgnoreAllMissingClasses(true);
        options.setClassPathMode(JarArchiveComparatorOptions.ClassPathMode.TWO_SEPARATE_CLASSPATHS);
        options.setOldClassPath(List.of(released + "/*"));
        options.setNewClassPath(List.of(current + "/*"));
        return new JarArchiveComparator(options).compare(archives(released), archives(current));
    }

    private static List<JApiCmpArchive> archives(Path folder) throws IOException {
        try (Stream<Path> jars = Files.list(folder)) {
            return jars.map(jar -> new JApiCmpArchive(jar.toFile(), "0")).toList();
        }
    }
}

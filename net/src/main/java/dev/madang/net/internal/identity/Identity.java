package dev.madang.net.internal.identity;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.madang.net.internal.wire.IdentityProof;
import dev.madang.net.internal.wire.Token;
import java.security.GeneralSecurityException;
import java.security.KeyFactory;
import java.security.KeyPair;
import java.security.KeyPairGenerator;
import java.security.PublicKey;
import java.security.SecureRandom;
import java.security.Signature;
import java.security.spec.NamedParameterSpec;
import java.security.spec.PKCS8EncodedKeySpec;
import java.security.spec.X509EncodedKeySpec;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import java.util.regex.Pattern;

/** The key pair by which servers know a person again. Whoever has its private key is that person. Immutable. */
public final class Identity {
    private static final String ALGORITHM = "Ed25519";

    private final KeyPair keys;

    public Identity(KeyPair keys) {
        this.keys = keys;
    }

    public static Identity generate(SecureRandom random) {
        try {
            KeyPairGenerator generator = KeyPairGenerator.getInstance(ALGORITHM);
            generator.initialize(NamedParameterSpec.ED25519, random);
            return new Identity(generator.generateKeyPair());
        } catch (GeneralSecurityException e) {
            throw new IllegalStateException("This Java runtime lacks Ed25519; include jdk.crypto.ec", e);
        }
    }

    /** Returns the same identity for the same text. Anyone can work it out, so it is for tests. */
    public static Identity derivedFrom(String text) {
        try {
            SecureRandom repeatable = SecureRandom.getInstance("SHA1PRNG");
            repeatable.setSeed(("identity " + text).getBytes(UTF_8));
            return generate(repeatable);
        } catch (GeneralSecurityException e) {
            throw new IllegalStateException("This Java runtime lacks SHA1PRNG", e);
        }
    }

    /** Reads what {@link #encode} wrote, and checks that the two keys are a pair. */
    public static Identity decode(String text) throws GeneralSecurityException {
        List<byte[]> parts = Pattern.compile("[\\w+/=]+")
                .matcher(text)
                .results()
                .map(part -> Base64.getDecoder().decode(part.group()))
                .toList();
        if (parts.size() != 2) {
            throw new GeneralSecurityException("It does not hold two keys");
        }
        KeyFactory factory = KeyFactory.getInstance(ALGORITHM);
        Identity identity = new Identity(new KeyPair(
                factory.generatePublic(new X509EncodedKeySpec(parts.get(0))),
                factory.generatePrivate(new PKCS8EncodedKeySpec(parts.get(1)))));
        if (!verify(identity.prove(new byte[0], Token.NONE), new byte[0], Token.NONE)) {
            throw new GeneralSecurityException("Its keys are no pair");
        }
        return identity;
    }

    /** Returns the public key in X.509 and the private one in PKCS#8, each as a line of base64. */
    public String encode() {
        Base64.Encoder base64 = Base64.getEncoder();
        return base64.encodeToString(keys.getPublic().getEncoded()) + "\n"
                + base64.encodeToString(keys.getPrivate().getEncoded()) + "\n";
    }

    /** Returns what stands for it in a save. */
    public String id() {
        return IdentityProof.idOf(keys.getPublic().getEncoded());
    }

    /** Answers one server's challenge. */
    public IdentityProof prove(byte[] serverPin, Token challenge) {
        try {
            Signature signer = Signature.getInstance(ALGORITHM);
            signer.initSign(keys.getPrivate());
            signer.update(IdentityProof.statement(serverPin, challenge));
            return new IdentityProof(keys.getPublic().getEncoded(), signer.sign());
        } catch (GeneralSecurityException e) {
            throw new IllegalStateException("Cannot sign with this identity", e);
        }
    }

    /** Tells whether the owner of a proof's public key made it, for this server and this challenge. */
    public static boolean verify(IdentityProof proof, byte[] serverPin, Token challenge) {
        try {
            PublicKey key = KeyFactory.getInstance(ALGORITHM).generatePublic(new X509EncodedKeySpec(proof.publicKey()));
            Signature verifier = Signature.getInstance(ALGORITHM);
            verifier.initVerify(key);
            verifier.update(IdentityProof.statement(serverPin, challenge));
            return Arrays.equals(key.getEncoded(), proof.publicKey()) && verifier.verify(proof.signature());
        } catch (GeneralSecurityException | RuntimeException e) {
            // The JDK's decoder throws either, depending on what is wrong with a key.
            return false;
        }
    }
}
